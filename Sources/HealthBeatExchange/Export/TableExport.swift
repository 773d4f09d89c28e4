import HealthBeatModel
import Platform

/// Writes a diary as CSV with a column for each series, in the units that the window shows. The
/// headings are always in English, so that the file imports again in any language.
struct TableExport {
  /// A weigh-in with its measurements, or some measurements of one moment that have no weigh-in.
  private struct Row {
    let moment: Moment
    var entry: Entry?
    /// The readings in thousandths, by the position of their series.
    var cells: [Int?]
  }

  /// The columns before those of the series, and after them.
  static let leadingHeadings = ["Date", "Time", "UTC offset"]
  static let trailingHeadings = ["Note", "Id"]

  private let series: [Series]
  private var rows: [Row]
  private var rowsByEntry: [EntryID: Int] = [:]
  /// The rows that have no weigh-in.
  private var rowsByMoment: [Moment: [Int]] = [:]

  /// There is always a column for the weight, so that a table without weigh-ins is still known.
  init(_ diary: Diary) {
    let kinds = [.weight] + diary.seriesKinds.filter { $0 != .weight }
    series = kinds.map { Series($0, of: diary) }
    let emptyCells = [Int?](repeating: nil, count: kinds.count)
    rows = diary.history.map { Row(moment: $0.moment, entry: $0, cells: emptyCells) }
    for (row, entry) in diary.history.enumerated() { rowsByEntry[entry.id] = row }
    for column in series.indices {
      for index in 0..<series[column].count {
        let row = row(for: series[column].source(at: index), column: column)
        rows[row].cells[column] = series[column].thousandths(at: index)
      }
    }
    rows.sort { $0.moment.sortKey < $1.moment.sortKey }
  }

  func write(to output: Output) throws(FileError) {
    let headings = Self.leadingHeadings + series.map(Self.heading(of:)) + Self.trailingHeadings
    try output.write(headings.map(Self.cell(forText:)).joined(separator: ",") + "\n")
    for row in rows { try output.write(line(for: row) + "\n") }
  }

  /// A second measurement of one kind at one moment gets a new row, so that none is lost.
  private mutating func row(for source: Series.Source, column: Int) -> Int {
    switch source {
    case .weighIn(let entry):
      return rowsByEntry[entry.id] ?? 0
    case .measurement(let saved):
      let moment = saved.value.moment
      let rowOfWeighIn = saved.value.weighIn.flatMap { rowsByEntry[$0] }
      let candidates = (rowOfWeighIn.map { [$0] } ?? []) + rowsByMoment[moment, default: []]
      if let row = candidates.first(where: { rows[$0].cells[column] == nil }) { return row }
      rows.append(Row(moment: moment, cells: series.map { _ in nil }))
      rowsByMoment[moment, default: []].append(rows.count - 1)
      return rows.count - 1
    }
  }

  private func line(for row: Row) -> String {
    let moment = row.moment
    let when = [moment.date.description, moment.time?.description, moment.utcOffset?.description]
    let readings = row.cells.map { $0.map { decimalText(thousandths: $0) } }
    let rest = [row.entry?.weighIn.note.map(Self.cell(forText:)), row.entry?.id.description]
    return (when + readings + rest).map { $0 ?? "" }.joined(separator: ",")
  }

  private static func cell(forText text: String) -> String {
    CSVExport.quotedIfNeeded(FormulaGuard.escape(text))
  }

  /// Such as `Upper arm (cm)`. Stones are written as pounds, which a spreadsheet can add up.
  private static func heading(of series: Series) -> String {
    let unit =
      switch series.unit {
      case .weight(let unit): unit.storedUnit.rawValue
      case .other(let unit): unit == .level ? "" : unit.symbol
      }
    // Empty brackets keep the end of an own kind's name from being read back as its unit.
    let needsBrackets = !unit.isEmpty || series.kind.name.hasSuffix(")")
    return name(of: series.kind) + (needsBrackets ? " (\(unit))" : "")
  }

  static func name(of kind: SeriesKind) -> String {
    if case .measurement(let measured) = kind, measured.isOwn { return measured.name }
    let words = kind == .waistToHeight ? kind.name : String(kind.name.map { $0 == "-" ? " " : $0 })
    return words.prefix(1).uppercased() + words.dropFirst()
  }
}
