import HealthBeatModel

/// Reads the rows of one table, whatever its source. Give it the rows in order with `add`, and then
/// call `finish`.
final class TableReader {
  let table: PlainTable
  /// The first column of dates.
  let dateIndex: Int?

  private let layout: TableLayout
  private let limits: LimitCounter
  private let measureNames: MeasureNames
  /// A reader for each group of columns, and what each has read.
  private var readers: [RowReader]
  private let firstValueIndices: [Int]
  private var rowsByGroup: [[ParsedRow]]
  private var evidenceByGroup: [DateOrderEvidence]
  private var parsed: ParsedTable
  /// The rows that the table's outline shows.
  private var firstRows: [TableRow] = []

  init(_ table: PlainTable, context: ImportContext) {
    let table = AppFormat.completing(table)
    let layout = TableLayout(of: table, options: context.options)
    let measureNames = MeasureNames(
      firstIndex: layout.columns.count, choices: layout.choices, ownKinds: context.options.ownKinds,
      keepsPulse: table.rules.keepsPulse)
    self.table = table
    self.layout = layout
    self.measureNames = measureNames
    dateIndex = layout.columns[.date]?.index
    limits = context.limits
    readers = layout.groups.map { RowReader($0, of: table, measureNames: measureNames) }
    firstValueIndices = layout.groups.compactMap(\.firstValueIndex)
    rowsByGroup = readers.map { _ in [] }
    evidenceByGroup = readers.map { _ in DateOrderEvidence() }
    parsed = ParsedTable(file: table.file, app: table.app)
  }

  /// Reads one row. Throws only if the import passes a limit.
  func add(_ row: TableRow) throws {
    if firstRows.count < TableOutline.rowLimit { firstRows.append(row) }
    guard !readers.isEmpty else { return }
    // A row that is too short to have a date cell is stray text.
    guard row.cells.count > dateIndex ?? 0 else { return try reject(row, because: .noDate) }

    var problems: [ImportProblem] = []
    var hasValues = false
    var hasLoneNote = false
    // Only the first group reads a row that ends before its values, for the sake of the date.
    for (group, start) in firstValueIndices.enumerated() where group == 0 || start < row.cells.count
    {
      let reading = read(row, group: group)
      if let date = reading.date {
        evidenceByGroup[group].add(date)
        if date.lacksYear { parsed.lacksYears = true }
      }
      // Groups that share a bad date report it once.
      for problem in reading.problems where !problems.contains(problem) { problems.append(problem) }
      if reading.hasLoneNote { hasLoneNote = true }
      guard let parsedRow = reading.row else { continue }
      try limits.countWeighIn()
      try limits.countRecords(parsedRow.measurements.count)
      rowsByGroup[group].append(parsedRow)
      hasValues = true
    }
    if hasLoneNote, !hasValues, problems.isEmpty { problems = [.noteWithoutWeight] }
    for problem in problems { try reject(row, because: problem) }
  }

  /// Notes that a row, or a part of it, cannot be read.
  func reject(_ row: TableRow, because problem: ImportProblem) throws {
    try limits.countUnreadableRow()
    parsed.problems.append(problem.at(line: row.line))
  }

  func finish() -> ParsedTable {
    let columns = layout.columns + measureNames.columns
    parsed.rows = rowsByGroup.count == 1 ? rowsByGroup[0] : rowsByGroup.flatMap { $0 }
    rowsByGroup = []
    for evidence in evidenceByGroup { parsed.dateOrderEvidence.merge(evidence) }
    parsed.outline = TableOutline(
      id: table.id, app: table.app, columns: columns.map(ImportColumn.init),
      firstRows: firstRows.map(shownCells),
      couldBeImported: layout.choices.contains(where: \.isForOneTable)
        || columns.count { $0.values.contains(where: \.hasDigit) } >= 2)
    parsed.firstDatedLine = dateIndex == nil ? nil : firstRows.first?.line
    parsed.unusedColumns = columns.filter(isWorthNamingAsUnused).map(ImportColumn.init)
    parsed.weightCandidates = layout.weightCandidates.map { ImportColumn(columns[$0]) }
    parsed.isWeightColumnCertain = layout.isWeightCertain
    parsed.namesWeights = layout.namesWeights
    parsed.hasValueColumns = !readers.isEmpty
    parsed.usualUnit = table.rules.usualUnit
    parsed.joinsRows = table.rules.joinsRows
    parsed.statedYear =
      table.titles.lazy.compactMap { year(statedIn: $0.cells.joined(separator: " ")) }.last
    return parsed
  }

  /// In a tab-separated file, a row with a bad date or time may have been typed with spaces.
  private func read(_ row: TableRow, group: Int) -> RowReader.Reading {
    let reading = readers[group].read(row)
    guard table.delimiter == .tab, reading.row == nil,
      reading.problems.contains(where: \.isAboutMoment)
    else { return reading }
    var cells = SpacedLine.cells(of: row.cells.joined(separator: " "))
    // The date and its time are in one cell now, and the table may have a column for each.
    if let dateIndex, layout.columns[.time]?.index == dateIndex + 1, dateIndex < cells.count {
      cells.insert("", at: dateIndex + 1)
    }
    guard cells.count <= layout.columns.count else { return reading }
    let secondTry = readers[group].read(TableRow(line: row.line, cells: cells))
    return secondTry.row?.weight != nil && secondTry.problems.isEmpty ? secondTry : reading
  }

  /// A row's cells for the outline, where a measure's value also stands under the measure's name.
  private func shownCells(of row: TableRow) -> [String] {
    let name = measureNames.knownColumn(named: row[layout.columns[.measureName]?.index])
    let value = row[layout.columns[.measureValue]?.index].excerpt
    return layout.columns.map { row[$0.index].excerpt }
      + measureNames.columns.map { $0.index == name?.index ? value : "" }
  }

  /// A column with no heading is worth naming only if it has values of its own in a home-made
  /// table. Cells after a note in the last column are part of that note.
  private func isWorthNamingAsUnused(_ column: Column) -> Bool {
    guard column.role == nil || column.role == .ignore else { return false }
    guard column.heading.text.isEmpty else { return true }
    let note = layout.columns[.note]?.index ?? .max
    let continuesNote = column.index > note && note >= table.headings.count - 1
    return table.app == nil && !continuesNote && !column.values.isEmpty
  }
}
