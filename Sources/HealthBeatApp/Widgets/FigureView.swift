import GTKSupport
import Platform

/// A figure under its title, with an optional remark beneath.
@MainActor
struct FigureView {
  /// A value with more characters than this is shown smaller.
  private static let longValueLength = 9

  let box = Box(vertical: true, spacing: 1)
  private let titleLabel = Label(styles: "caption-heading", "faint", wraps: true)
  private let valueLabel = Label(styles: "numeric")
  private let remarkLabel = Label(styles: "numeric", "faint", wraps: true)

  /// `style` is the CSS class of the figure.
  init(style: String = "heading") {
    valueLabel.setStyle(style)
    titleLabel.wrapAtSpacesOnly()
    remarkLabel.isVisible = false
    box.setChildren([titleLabel, valueLabel, remarkLabel])
  }

  /// For a nil value it says "No data".
  func show(_ title: String, _ value: String?, remark: String? = nil) {
    titleLabel.text = title
    valueLabel.text = value ?? tr("No data")
    valueLabel.setStyle("missing", value == nil)
    valueLabel.setStyle("long", valueLabel.text.count > Self.longValueLength)
    remarkLabel.show(remark)
  }
}
