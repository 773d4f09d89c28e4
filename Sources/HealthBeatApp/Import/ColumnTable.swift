import HealthBeatExchange
import Platform

/// What the chooser of columns shows of one table: its headings, roles and first cells.
struct ColumnTable: Equatable {
  struct Column: Equatable {
    let source: ImportColumn
    let cells: [String]
  }

  private static let mostRows = 4
  /// Further to the right, only the columns that have a role are shown.
  private static let mostColumns = 60
  private static let longestCell = 24
  /// It stands for a cell that calm mode hides.
  private static let mask = "•••"

  let columns: [Column]

  /// Without `showsWeights`, every figure is masked that is not known to be part of a date.
  init(_ outline: TableOutline, showsWeights: Bool) {
    let rows = outline.firstRows.prefix(Self.mostRows)
    let shown = outline.columns.filter { $0.number <= Self.mostColumns || $0.role != .ignore }
    columns = shown.prefix(2 * Self.mostColumns).map { column in
      let cells = rows.map { row in
        let cell = row.count >= column.number ? row[column.number - 1] : ""
        let isHidden = !showsWeights && !column.role.isAboutTime && cell.contains(where: \.isNumber)
        return isHidden ? Self.mask : Self.shortened(cell)
      }
      return Column(source: column, cells: cells)
    }
  }

  static func shortened(_ text: String) -> String {
    let line = String(text.unicodeScalars.prefix(20 * longestCell)).withoutControlCharacters
    return line.count > longestCell ? line.prefix(longestCell - 1) + "…" : line
  }
}

extension ColumnRole {
  fileprivate var isAboutTime: Bool {
    [.date, .time, .year, .month, .halfOfDay, .utcOffset].contains(self)
  }
}
