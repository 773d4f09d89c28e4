/// Finds the records of any JSON document: the objects and arrays within an array, and the members
/// whose key is a date. Each is flattened into named fields, and handed over when it is complete.
struct JSONRecords {
  struct Field: Hashable {
    /// The key of the object within the record that holds the field. It is empty for most.
    let parent: String
    /// It is an index in a record that is an array.
    let key: String
  }

  /// What the object around a list says about it, as in `{"name": "weight", "unit": "kg", …}`.
  struct Label: Hashable {
    var name: String?
    var unit: String?
  }

  struct Record {
    /// The keys that lead to the list which the record is in.
    let path: [String]
    /// The id of the object that has that list as a member.
    let ownerID: Int64?
    let line: Int
    var fields: [(name: Field, text: String)] = []
  }

  /// An array or object whose end has not been reached yet.
  private struct OpenContainer {
    let id: Int64
    let key: String
    let line: Int
    let isArray: Bool
    /// The keys that lead to it.
    let path: [String]
    /// The index in `openRecords` of the record that its values belong to.
    let recordIndex: Int?
    let isRecord: Bool
    var label = Label()
    var ownsList = false
  }

  private static let dateField = Field(parent: "", key: "date")
  private static let valueField = Field(parent: "", key: "value")
  private static let nameKeys: Set = ["name", "type", "metric", "measure", "label", "title"]
  private static let unitKeys: Set = ["unit", "units", "weightUnit", "weight_unit"]

  private var locator: JSONLocator
  private var containers: [OpenContainer] = []
  private var openRecords: [Record] = []
  private let onRecord: (Record) throws -> Void
  private let onLabel: (Label, _ ownerID: Int64) -> Void

  /// Reads a document in UTF-8. `onLabel` is told of each object around a list when it ends, and
  /// `onProgress` of the fraction that has been read.
  static func read(
    _ text: [UInt8], onRecord: @escaping (Record) throws -> Void,
    onLabel: @escaping (Label, _ ownerID: Int64) -> Void = { _, _ in },
    onProgress: (Double) throws -> Void
  ) throws {
    var reader = JSONRecords(locator: JSONLocator(text), onRecord: onRecord, onLabel: onLabel)
    try JSONNode.forEach(in: text) { node in
      try reader.closeContainers(inside: node.parentID)
      switch node.content {
      case .null: try reader.addValue("", key: node.key)
      case .scalar(let text): try reader.addValue(text, key: node.key)
      case .array: try reader.open(node, isArray: true)
      case .object: try reader.open(node, isArray: false)
      }
      try onProgress(reader.locator.fractionPassed)
    }
    try reader.closeContainers(inside: nil)
  }

  private mutating func open(_ node: JSONNode, isArray: Bool) throws {
    guard containers.count < ImportLimits.nesting else { throw ImportProblem.nestedTooDeeply }
    let line = locator.lineOfNextContainer()
    let parent = containers.last
    let hasDateAsKey = parent?.isArray == false && Self.isDate(node.key)
    let isRecord = parent?.isArray == true || hasDateAsKey
    if isRecord {
      let record = newRecord(line: line, dateKey: hasDateAsKey ? node.key : nil)
      openRecords.append(record)
    }
    let path = parent.map { isRecord ? $0.path : $0.path + [node.key.excerpt] } ?? []
    containers.append(
      OpenContainer(
        id: node.id, key: node.key, line: line, isArray: isArray, path: path,
        recordIndex: isRecord ? openRecords.count - 1 : isArray ? nil : parent?.recordIndex,
        isRecord: isRecord))
  }

  private mutating func addValue(_ text: String, key: String) throws {
    guard text.utf8.count <= ImportLimits.lineBytes else { throw ImportProblem.lineTooLong }
    guard let container = containers.last else { return }
    if !container.isArray, Self.isDate(key) {
      var record = newRecord(line: container.line, dateKey: key)
      record.fields.append((Self.valueField, text))
      return try onRecord(record)
    }
    if Self.nameKeys.contains(key) { containers[containers.count - 1].label.name = text }
    if Self.unitKeys.contains(key) { containers[containers.count - 1].label.unit = text }
    guard let index = container.recordIndex, openRecords[index].fields.count < ImportLimits.columns
    else { return }
    let name = Field(parent: container.isRecord ? "" : container.key, key: key)
    openRecords[index].fields.append((name, text))
  }

  /// A record of the list that is the innermost container.
  private mutating func newRecord(line: Int, dateKey: String?) -> Record {
    if containers.count > 1 { containers[containers.count - 2].ownsList = true }
    return Record(
      path: containers.last?.path ?? [], ownerID: containers.dropLast().last?.id, line: line,
      fields: dateKey.map { [(Self.dateField, $0)] } ?? [])
  }

  /// Completes the containers that are deeper than the one with this id. Nil completes them all.
  private mutating func closeContainers(inside id: Int64?) throws {
    while let innermost = containers.last, innermost.id != id {
      containers.removeLast()
      if innermost.ownsList, innermost.label != Label() { onLabel(innermost.label, innermost.id) }
      guard innermost.isRecord, let record = openRecords.popLast() else { continue }
      if !record.fields.isEmpty { try onRecord(record) }
    }
  }

  private static func isDate(_ key: String) -> Bool {
    key.utf8.first?.isDigit == true && WrittenMoment(key) != nil
  }
}
