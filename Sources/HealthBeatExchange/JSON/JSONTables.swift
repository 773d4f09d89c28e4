/// Makes a table of each list of records in a JSON document, with a column for each key.
///
/// A key may first occur in the last record, and a list's name or unit may follow the list. So the
/// document is read twice: for its columns, and then for its rows.
final class JSONTables {
  private typealias Label = JSONRecords.Label

  private struct ListID: Hashable {
    let path: [String]
    let label: Label
  }

  /// One list, whose first rows are held until its columns can be guessed.
  private final class List {
    var table: PlainTable
    var sample = RowSample()
    var reader: TableReader?

    init(_ table: PlainTable) { self.table = table }
  }

  /// A document with more lists than this is about something else, and the rest are passed over.
  private static let listLimit = 1000

  private let file: String
  private let context: ImportContext
  /// The index of each field's column, by the path of the list.
  private var columnsByPath: [[String]: [JSONRecords.Field: Int]] = [:]
  private var labelsByObjectID: [Int64: Label] = [:]
  private var listsByID: [ListID: List] = [:]
  private var lists: [List] = []

  private init(file: String, context: ImportContext) {
    self.file = file
    self.context = context
  }

  /// Reads a document in UTF-8.
  static func read(_ text: [UInt8], file: String, context: ImportContext) throws -> [ParsedTable] {
    let tables = JSONTables(file: file, context: context)
    try JSONRecords.read(text, onRecord: tables.addColumns, onLabel: tables.addLabel) {
      try context.progress.reportParsed(fractionOfText: $0 / 2)
    }
    try JSONRecords.read(text, onRecord: tables.addRow) {
      try context.progress.reportParsed(fractionOfText: 0.5 + $0 / 2)
    }
    return try tables.lists.map { try tables.reader(of: $0).finish() }
  }

  private func addColumns(of record: JSONRecords.Record) {
    guard columnsByPath[record.path] != nil || columnsByPath.count < Self.listLimit else { return }
    var columns = columnsByPath.removeValue(forKey: record.path) ?? [:]
    for field in record.fields
    where columns[field.name] == nil && columns.count < ImportLimits.columns {
      columns[field.name] = columns.count
    }
    columnsByPath[record.path] = columns
  }

  /// Only a name that says what was measured tells one list from another.
  private func addLabel(_ label: Label, ownerID: Int64) {
    let name = label.name.flatMap { ColumnHeading($0).meaning == .unknown ? nil : $0.excerpt }
    labelsByObjectID[ownerID] = Label(name: name, unit: label.unit?.excerpt)
  }

  private func addRow(for record: JSONRecords.Record) throws {
    guard let columns = columnsByPath[record.path], let list = list(of: record) else { return }
    var row = TableRow(line: record.line, cells: Array(repeating: "", count: columns.count))
    for field in record.fields {
      if let index = columns[field.name] { row.cells[index] = field.text }
    }
    try context.limits.countCells(columns.count - min(columns.count, record.fields.count))
    if let reader = list.reader { return try reader.add(row) }
    list.sample.append(row)
    if list.sample.isFull { _ = try reader(of: list) }
  }

  private func list(of record: JSONRecords.Record) -> List? {
    let label = record.ownerID.flatMap { labelsByObjectID[$0] } ?? Label()
    let id = ListID(path: record.path, label: label)
    if let list = listsByID[id] { return list }
    guard lists.count < Self.listLimit, let columns = columnsByPath[id.path] else { return nil }
    let fields = columns.sorted { $0.value < $1.value }.map(\.key)
    let headings = fields.map { Self.heading(of: $0, in: id) }
    // Lists can start on the same line, so their numbers stand in for it.
    var table = PlainTable(file: file, line: lists.count + 1, headings: headings)
    if let unit = label.unit { table.titles = [TableRow(line: 0, cells: ["Unit", unit])] }
    let list = List(table)
    listsByID[id] = list
    lists.append(list)
    return list
  }

  /// Starts to read a list, unless that has been done.
  private func reader(of list: List) throws -> TableReader {
    if let reader = list.reader { return reader }
    list.table.rows = list.sample.rows
    let reader = TableReader(list.table, context: context)
    for row in list.sample.rows { try reader.add(row) }
    list.reader = reader
    return reader
  }

  /// A key is its column's heading. One such as `value` takes its meaning from what is around it,
  /// and a `weight` among goals or exercises is not a weigh-in.
  private static func heading(of field: JSONRecords.Field, in list: ListID) -> ColumnHeading {
    let key = ColumnHeading(field.key)
    let names = [field.parent, list.label.name ?? ""] + list.path.reversed()
    let surroundings = names.lazy.map(ColumnHeading.init).filter {
      ![.unknown, .date, .value].contains($0.meaning)
    }
    guard let around = surroundings.first else { return Int(field.key) == nil ? key : .empty }

    let isSecondOfPair = field.key == "1"
    if key.meaning == .value || isSecondOfPair {
      // A unit beside several named lists is that of the weights, which the title gives them.
      let isOneOfSeveral = around.text == list.path.last
      guard let unit = list.label.unit, !isOneOfSeveral else { return around }
      return ColumnHeading("\(around.text) (\(unit))")
    }
    let isQualified =
      key.meaning == .weight && around.meaning != .weight && around.meaning != .person
    return isQualified || (key.meaning == .unit && !field.parent.isEmpty)
      ? ColumnHeading(around.text + " " + key.text) : key
  }
}
