import GTKSupport

/// Equal columns that fold into half as many, and so on, where their content would not fit.
@MainActor
final class Columns: Layout {
  private static let gap = 12.0

  let box = Box()

  init(_ children: [Widget]) {
    box.use(self)
    box.setChildren(children)
    box.keepAlive(self)
  }

  private var cells: [Widget] { box.children.filter(\.isVisible) }

  func widths() -> Extent {
    let widest = Extent(covering: cells.map { $0.widths() })
    return Extent(
      minimum: widest.minimum,
      natural: max(0, (widest.natural + Self.gap) * Double(cells.count) - Self.gap))
  }

  func heights(forWidth width: Double?) -> Extent {
    let rows = rows(width: width ?? widths().natural)
    let total = max(0, rows.reduce(-Self.gap) { $0 + $1.height + Self.gap })
    return Extent(minimum: total, natural: total)
  }

  func arrange(width: Double, height: Double) {
    var y = 0.0
    for row in rows(width: width) {
      for (index, cell) in row.cells.enumerated() {
        let x = Double(index) * (row.cellWidth + Self.gap)
        cell.place(
          x: box.isRightToLeft ? width - x - row.cellWidth : x, y: y, width: row.cellWidth,
          height: row.height)
      }
      y += row.height + Self.gap
    }
  }

  private func rows(width: Double) -> [(
    cells: ArraySlice<Widget>, cellWidth: Double, height: Double
  )] {
    let cells = cells
    // A wrapping label would like one long line, so it is the least that each needs that counts.
    let needed = Extent(covering: cells.map { $0.widths() }).minimum
    var count = max(1, cells.count)
    while count > 1, (needed + Self.gap) * Double(count) - Self.gap > width {
      count = (count + 1) / 2
    }
    let cellWidth = ((width + Self.gap) / Double(count) - Self.gap).rounded(.down)
    return stride(from: 0, to: cells.count, by: count).map { start in
      let row = cells[start...].prefix(count)
      return (row, cellWidth, Extent(covering: row.map { $0.heights(forWidth: cellWidth) }).natural)
    }
  }
}
