import GTKSupport

/// A month's name and figures. Its arrow says that it opens the overview of months and years.
@MainActor
final class MonthHeadingView {
  let box = Box(vertical: true, spacing: 1)
  /// The month's name with its arrow, which the overview points at.
  let title = Box(spacing: 3)
  private let nameLabel = Label(styles: "heading")
  private let arrow = DisclosureArrow()
  private let changeLabel = Label(styles: "numeric", alignment: .end)
  private let averageLabel = Label(styles: "caption", "faint", "numeric")

  init() {
    title.setChildren([nameLabel, arrow])
    changeLabel.expandsHorizontally = true
    changeLabel.ellipsize()
    averageLabel.ellipsize()
    let topLine = Box(spacing: 12)
    topLine.setChildren([title, changeLabel])
    box.setStyle("month-heading")
    box.setChildren([topLine, averageLabel])
  }

  func show(_ text: MonthHeadingText) {
    nameLabel.text = text.name
    arrow.isVisible = text.opensOverview
    changeLabel.text = text.change ?? ""
    averageLabel.show(text.average)
  }
}
