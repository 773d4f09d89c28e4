import HealthBeatModel

/// Reads one group of columns in each row. A cell that cannot be read is reported, and only a bad
/// date costs the row its other cells.
struct RowReader {
  /// What one row gave.
  struct Reading {
    /// It is nil if the row has no date, or no weight, body fat or measurement.
    var row: ParsedRow?
    /// A row with no values has a date too, which helps to tell the order of day and month.
    var date: WrittenDate?
    var problems: [ImportProblem] = []
    /// Whether the row has a note, and no values to keep it with.
    var hasLoneNote = false
  }

  private var moments: RowMomentReader
  private var values: RowValueReader
  private let noteIndex: Int?
  private let idIndex: Int?
  private let personIndex: Int?
  private let person: String?
  private let rules: CellRules
  private let delimiter: Delimiter?
  private let headingCount: Int
  /// The column of weights, if a decimal comma could have cut them in two.
  private let splittableIndex: Int?

  init(_ group: ColumnGroup, of table: PlainTable, measureNames: MeasureNames) {
    let columns = group.columns
    moments = RowMomentReader(columns: columns, rules: table.rules)
    values = RowValueReader(columns: columns, of: table, measureNames: measureNames)
    noteIndex = columns[.note]?.index
    idIndex = columns[.id]?.index
    personIndex = columns[.person]?.index
    person = group.person
    rules = table.rules
    delimiter = table.delimiter
    headingCount = table.headings.count
    let canSplit = delimiter == .comma && table.app == nil && columns[.leftoverPounds] == nil
    splittableIndex = canSplit ? (columns[.weight] ?? columns[.measureValue])?.index : nil
  }

  /// Call it for the rows in their order.
  mutating func read(_ row: TableRow) -> Reading {
    guard let cells = values.read(row) else { return Reading() }
    let hasLoneNote = cells.isBlank && !row[noteIndex].isPlaceholder
    if cells.isBlank, row[moments.dateIndex].isPlaceholder {
      return Reading(hasLoneNote: hasLoneNote)
    }
    var moment: WrittenMoment
    do {
      moment = try moments.readDateCell(of: row, hasValues: !cells.isBlank)
    } catch {
      return Reading(problems: [error])
    }
    if hasSplitDecimal(row) { return Reading(problems: [.splitDecimal]) }

    var reading = Reading(date: moment.date, problems: cells.problems, hasLoneNote: hasLoneNote)
    do {
      moment = try moments.addingTimeColumns(of: row, to: moment)
    } catch {
      reading.problems.append(cells.hasValues ? .cellLeftOut(error) : error)
    }
    guard cells.hasValues else { return reading }

    var parsed = ParsedRow(line: row.line, moment: moment, weight: cells.weight, fat: cells.fat)
    parsed.measurements = cells.measurements
    parsed.id = idIndex.flatMap { EntryID(row[$0]) }
    parsed.person = row[personIndex].isPlaceholder ? person : row[personIndex].excerpt
    do {
      parsed.note = try note(in: row)
    } catch {
      reading.problems.append(.cellLeftOut(error))
    }
    reading.row = parsed
    return reading
  }

  /// Whether the weight seems to have been cut at its decimal comma. In a home-made table of two
  /// columns, `2025-03-02,81,4` must not be read as 81.
  private func hasSplitDecimal(_ row: TableRow) -> Bool {
    guard let index = splittableIndex else { return false }
    let hasExtraCell = row.cells.count > headingCount && !row[row.cells.count - 1].isEmpty
    guard hasExtraCell || index + 1 == noteIndex else { return false }
    let decimalCount = row.unstripped(index + 1).utf8.prefix(while: \.isDigit).count
    return Int(row[index]) != nil && (1...3).contains(decimalCount)
      && (try? WrittenWeight(row[index] + "." + row[index + 1])) != nil
  }

  private func note(in row: TableRow) throws(ImportProblem) -> String? {
    guard let column = noteIndex, column < row.cells.count else { return nil }
    var text = row.cells[column]
    // An unquoted note in the last column has been cut at its commas, and is joined again.
    if let delimiter, column >= headingCount - 1,
      let lastFilled = row.cells[column...].lastIndex(where: { !$0.isEmpty })
    {
      text = row.cells[column...lastFilled].joined(
        separator: String(Unicode.Scalar(delimiter.byte)))
    }
    return try parseCell(text) { try rules.noteText($0).flatMap(WeighIn.note(from:)) }
  }
}
