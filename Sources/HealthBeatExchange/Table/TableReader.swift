import HealthBeatModel

/// Reads the rows under one header, and gathers their weigh-ins and problems in a `ParsedTable`.
final class TableReader {
  private(set) var table: ParsedTable
  let headings: [ColumnHeading]
  let roles: ColumnRoles
  let rules: CellRules
  /// It is nil for a workbook's sheet.
  private let delimiter: Delimiter?
  private let limits: LimitCounter
  private var moments: RowMomentReader
  /// The unit that the latest unit row set, in a format that has such rows.
  private var unitFromRow: WrittenUnit?

  init(_ start: TableStart, file: String, delimiter: Delimiter?, limits: LimitCounter) {
    let format = AppFormat.all.first { $0.recognises(start) }
    var roles = ColumnRoles(guessingFrom: start)
    if let format {
      // An app's file has one weight column, so the person is never asked to choose.
      roles.weights = Array(roles.weights.prefix(1))
      roles.isWeightColumnCertain = true
      format.correctRoles(&roles, start)
    }
    self.roles = roles
    self.delimiter = delimiter
    self.limits = limits
    headings = start.headings
    rules = format?.rules ?? CellRules()
    moments = RowMomentReader(roles: roles, rules: rules)
    table = ParsedTable(file: file, app: format?.name, start: start, roles: roles)
  }

  /// Reads one row. Throws only if the import passes a limit.
  func add(_ row: TableRow) throws {
    if let unitRow = rules.unitRow, row[0] == unitRow.firstCell {
      unitFromRow = unitRow.unit(row)
      return
    }
    let weights = roles.weights.map { weightCell(in: row, column: $0) }
    do throws(ImportProblem) {
      let hasWeight = weights.contains { $0 != .missing }
      guard let parsed = try parse(row, hasWeight: hasWeight) else { return }
      table.add(parsed, weights: weights)
    } catch {
      try reject(row, because: error)
      return
    }
    try limits.countWeighIn()
  }

  /// Notes that a row cannot be read.
  func reject(_ row: TableRow, because problem: ImportProblem) throws {
    try limits.countOtherRow()
    table.problems.append(problem.at(line: row.line))
  }

  /// Returns nil for a row that has no weight, if its date is valid or left empty.
  private func parse(_ row: TableRow, hasWeight: Bool) throws(ImportProblem) -> ParsedRow? {
    // A row that is too short to have a date cell is stray text, and is reported below.
    let hasDateCell = row.cells.count > (roles.date ?? 0)
    if !hasWeight, hasDateCell, row[roles.date].isPlaceholder { return nil }
    let dateCell = try moments.readDateCell(of: row)
    table.dateOrderEvidence.add(dateCell.date)
    guard hasWeight else { return nil }
    if hasSplitDecimal(row) { throw .splitDecimal }
    return ParsedRow(
      line: row.line,
      moment: try moments.addingTimeColumns(of: row, to: dateCell),
      fat: try fat(in: row),
      note: try note(in: row),
      id: roles.id.flatMap { EntryID(row[$0]) })
  }

  private func weightCell(in row: TableRow, column: WeightColumn) -> WeightCell {
    var text = row[column.index]
    if column.decimalsMayBePounds, text.contains(where: ".,".contains) {
      return .unreadable(.unclearStones)
    }
    if let poundsIndex = column.poundsIndex, !row[poundsIndex].isPlaceholder {
      guard !text.isPlaceholder else { return .unreadable(.unclearStones) }
      text += " " + row[poundsIndex]
    }
    var unit = unitFromRow ?? column.unit
    let unitText = row[roles.unit]
    if !unitText.isPlaceholder, !text.isPlaceholder {
      unit = WrittenUnit(spelling: unitText)
      if unit == nil { return .unreadable(ImportProblem(.unknownUnit(unitText.excerpt), in: text)) }
    }
    return WeightCell(text, unit: unit, roundingMillionths: rules.weightRoundingMillionths)
  }

  /// Whether the weight seems to have been cut at its decimal comma. In a home-made table of two
  /// columns, `2025-03-02,81,4` must not be read as 81.
  private func hasSplitDecimal(_ row: TableRow) -> Bool {
    guard delimiter == .comma, table.app == nil, let column = roles.weights.first,
      column.poundsIndex == nil
    else { return false }
    let nextIndex = column.index + 1
    let hasExtraCell = row.cells.count > headings.count && !row[row.cells.count - 1].isEmpty
    guard hasExtraCell || nextIndex == roles.note else { return false }
    let decimalCount = row.unstripped(nextIndex).utf8.prefix(while: \.isDigit).count
    return Int(row[column.index]) != nil && (1...3).contains(decimalCount)
      && (try? WrittenWeight(row[column.index] + "." + row[nextIndex])) != nil
  }

  private func fat(in row: TableRow) throws(ImportProblem) -> WrittenFat? {
    guard let column = roles.fat else { return nil }
    return try parseCell(row[column.index]) { text in
      switch column.notation {
      case .percent: text.isEmpty ? nil : .percentage(try BodyFat(parsing: text))
      case .percentOrFraction: try WrittenFat(percentOrFraction: text)
      case .mass(let unit): try WrittenWeight(text, unit: unit).map(WrittenFat.mass)
      }
    }
  }

  private func note(in row: TableRow) throws(ImportProblem) -> String? {
    guard let column = roles.note, column < row.cells.count else { return nil }
    var text = row.cells[column]
    // An unquoted note in the last column has been cut at its commas, and is joined again.
    if let delimiter, column >= headings.count - 1,
      let lastFilled = row.cells[column...].lastIndex(where: { !$0.isEmpty })
    {
      text = row.cells[column...lastFilled].joined(
        separator: String(Unicode.Scalar(delimiter.byte)))
    }
    return try parseCell(text) { try rules.noteText($0).flatMap(WeighIn.note(from:)) }
  }
}

extension ParsedTable {
  /// A table that knows its columns, and has no rows yet.
  fileprivate init(file: String, app: String?, start: TableStart, roles: ColumnRoles) {
    self.init(file: file, app: app)
    let columnCount = start.rows.reduce(start.headings.count) { max($0, $1.cells.count) }
    let columns = (0..<columnCount).map { index in
      ImportColumn(number: index + 1, heading: start.heading(ofColumn: index).text)
    }
    weightCandidates = roles.weights.map { WeightCandidate(column: columns[$0.index]) }
    isWeightColumnCertain = roles.isWeightColumnCertain
    namesWeights = app != nil || !start.columns(meaning: .weight).isEmpty

    let usedIndices = roles.nonWeightColumns.union(roles.weights.compactMap(\.poundsIndex))
    for index in columns.indices where !usedIndices.contains(index) {
      // A column with no heading is worth naming only if it has values of its own in a home-made
      // table. Cells after a note in the last column are part of that note.
      let continuesNote = roles.note.map { index > $0 && $0 >= start.headings.count - 1 } ?? false
      let isWorthNaming =
        !columns[index].heading.isEmpty
        || (app == nil && !continuesNote
          && start.rows.contains { !$0.isComment && !$0[index].isPlaceholder })
      if isWorthNaming { unusedColumns.append(columns[index]) }
    }
  }
}
