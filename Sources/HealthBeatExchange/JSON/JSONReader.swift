/// Builds values from the nodes that SQLite finds in a JSON document.
///
/// If the document is an array, the objects in it are its records. Each is handed over as soon as it
/// is complete, and is not kept.
struct JSONReader {
  /// An array or object whose end has not been reached yet.
  private struct OpenContainer {
    let node: JSONNode
    /// The line of an object's opening brace. It is nil for an array.
    let line: Int?
    var elements: [JSONValue] = []
    var members: [String: JSONValue] = [:]

    var isObject: Bool { line != nil }
  }

  private var locator: JSONLocator
  /// The outermost container comes first.
  private var openContainers: [OpenContainer] = []
  private var root = JSONValue.null

  /// Reads a document in UTF-8. Calls `onRecord` with each record and the line on which it starts,
  /// and returns the rest of the document.
  static func read(_ text: [UInt8], onRecord: (JSONValue, _ line: Int) throws -> Void) throws
    -> JSONValue
  {
    var reader = JSONReader(locator: JSONLocator(text))
    try JSONNode.forEach(in: text) { node in
      try reader.closeContainers(inside: node.parentID, onRecord: onRecord)
      try reader.add(node)
    }
    try reader.closeContainers(inside: nil, onRecord: onRecord)
    return reader.root
  }

  private mutating func add(_ node: JSONNode) throws {
    switch node.content {
    case .null:
      store(.null, key: node.key)
    case .scalar(let text):
      guard text.utf8.count <= ImportLimits.lineBytes else { throw ImportProblem.lineTooLong }
      store(.scalar(text), key: node.key)
    case .array:
      _ = locator.lineOfNextContainer()
      openContainers.append(OpenContainer(node: node, line: nil))
    case .object:
      openContainers.append(OpenContainer(node: node, line: locator.lineOfNextContainer()))
    }
    guard openContainers.count <= ImportLimits.nesting else { throw ImportProblem.nestedTooDeeply }
  }

  /// Completes the containers that are deeper than the one with this id. Nil completes them all.
  private mutating func closeContainers(
    inside id: Int64?, onRecord: (JSONValue, Int) throws -> Void
  ) throws {
    while let innermostID = openContainers.last?.node.id, innermostID != id {
      let container = openContainers.removeLast()
      if let line = container.line, isInRecordArray {
        try onRecord(.object(container.members), line)
      } else if container.isObject {
        store(.object(container.members), key: container.node.key)
      } else {
        store(.array(container.elements), key: container.node.key)
      }
    }
  }

  private var isInRecordArray: Bool { openContainers.count == 1 && !openContainers[0].isObject }

  /// Puts a finished value into the innermost container. To bound the memory that a file of some
  /// other kind takes, a container keeps no more values than a table's row has cells.
  private mutating func store(_ value: JSONValue, key: String) {
    guard let last = openContainers.indices.last else {
      root = value
      return
    }
    let count = openContainers[last].elements.count + openContainers[last].members.count
    guard count < ImportLimits.columns else { return }
    if openContainers[last].isObject {
      openContainers[last].members[key] = value
    } else {
      openContainers[last].elements.append(value)
    }
  }
}
