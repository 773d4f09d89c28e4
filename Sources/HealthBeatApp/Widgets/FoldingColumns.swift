import GTKSupport
import HealthBeatModel

extension Box {
  /// Puts the children in equal columns. If they do not fit, it uses half as many columns, and so on.
  convenience init(
    foldingColumns children: [Widget], mostColumns: Int = .max,
    gap: Double = FoldingColumns.usualGap
  ) {
    self.init()
    adoptLayout(FoldingColumns(children, mostColumns: mostColumns, gap: gap))
    setChildren(children)
  }
}

/// The layout of `Box(foldingColumns:)`, for a box whose children change.
@MainActor
final class FoldingColumns: CustomLayout {
  private struct GridRow {
    let cells: ArraySlice<Widget>
    let cellWidth: Double
    let height: Double
  }

  nonisolated static let usualGap = 12.0

  /// These must be the box's children.
  var children: [Widget]
  private let mostColumns: Int
  /// The space between columns, and between rows.
  private let gap: Double

  init(_ children: [Widget], mostColumns: Int, gap: Double = usualGap) {
    self.children = children
    self.mostColumns = mostColumns
    self.gap = gap
  }

  private var visibleCells: [Widget] { children.filter(\.isVisible) }
  private var widestCell: SizeRequest {
    SizeRequest(covering: visibleCells.map { $0.measureWidth() })
  }

  func measureWidth() -> SizeRequest {
    let widest = widestCell
    let inOneRow = totalWidth(columns: min(visibleCells.count, mostColumns), of: widest.natural)
    return SizeRequest(minimum: widest.minimum, natural: inOneRow)
  }

  func measureHeight(forWidth width: Double?) -> SizeRequest {
    let rows = rows(width: width ?? measureWidth().natural)
    let gaps = gap * Double(max(0, rows.count - 1))
    let total = rows.map(\.height).reduce(gaps, +)
    return SizeRequest(minimum: total, natural: total)
  }

  func placeChildren(width: Double, height: Double) {
    var y = 0.0
    for row in rows(width: width) {
      for (column, cell) in row.cells.enumerated() {
        let distanceFromStart = Double(column) * (row.cellWidth + gap)
        let x = cell.isRightToLeft ? width - distanceFromStart - row.cellWidth : distanceFromStart
        cell.place(x: x, y: y, width: row.cellWidth, height: row.height)
      }
      y += row.height + gap
    }
  }

  private func rows(width: Double) -> [GridRow] {
    let cells = visibleCells
    // The natural width would fold too soon, as a wrapping label would like to be one long line.
    let leastCellWidth = widestCell.minimum
    var columns = cells.count.clamped(to: 1...mostColumns)
    while columns > 1, totalWidth(columns: columns, of: leastCellWidth) > width {
      columns = (columns + 1) / 2
    }
    let cellWidth = ((width + gap) / Double(columns) - gap).rounded(.down)
    return stride(from: 0, to: cells.count, by: columns).map { start in
      let rowCells = cells[start...].prefix(columns)
      let tallest = SizeRequest(covering: rowCells.map { $0.measureHeight(forWidth: cellWidth) })
      return GridRow(cells: rowCells, cellWidth: cellWidth, height: tallest.natural)
    }
  }

  private func totalWidth(columns: Int, of cellWidth: Double) -> Double {
    max(0, (cellWidth + gap) * Double(columns) - gap)
  }
}
