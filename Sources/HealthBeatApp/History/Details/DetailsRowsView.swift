import GTKSupport

/// A card of `DetailsRow`s. It is hidden while it has none.
@MainActor
final class DetailsRowsView {
  /// No number is longer, so a line never breaks within one.
  private static let longestUnbrokenWord = 12

  let box = Box(column: [], spacing: 0, styles: "card", "figure-rows")
  private var shownRows: [DetailsRow] = []

  func show(_ rows: [DetailsRow]) {
    box.isVisible = !rows.isEmpty
    guard rows != shownRows else { return }
    shownRows = rows
    box.setChildren(rows.map(Self.makeRow))
  }

  private static func makeRow(_ row: DetailsRow) -> Widget {
    let names = makeColumn(row.title, above: row.subtitle, alignment: .start)
    let figures = makeColumn(row.value, above: row.detail, alignment: .end)
    figures.children.first?.setStyle("heading")
    return Box(row: [names, figures])
  }

  private static func makeColumn(
    _ text: String?, above captionText: String?, alignment: Label.TextAlignment
  )
    -> Box
  {
    let label = Label(styles: "numeric", alignment: alignment, wraps: true)
    let caption = Label(styles: "caption", "faint", "numeric", alignment: alignment, wraps: true)
    let words = text?.split(separator: " ") ?? []
    if words.allSatisfy({ $0.count <= longestUnbrokenWord }) { label.wrapAtSpacesOnly() }
    label.show(text)
    caption.show(captionText)
    let column = Box(column: [label, caption], spacing: 1)
    column.align(vertically: .centre)
    return column
  }
}
