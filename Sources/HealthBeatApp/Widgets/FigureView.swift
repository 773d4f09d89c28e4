import GTKSupport
import Platform

/// A figure under its title, with an optional line of detail beneath.
@MainActor
struct FigureView {
  /// A value with more characters than this is shown smaller.
  private static let longValueLength = 9

  let box = Box(vertical: true, spacing: 1)
  private let titleLabel = Label(styles: "faint", wraps: true)
  private let valueLabel = Label(styles: "numeric")
  private let detailLabel = Label(styles: "numeric", "faint", wraps: true)

  /// `style` is the CSS class of the figure. Small captions suit figures under a common heading.
  init(style: String = "heading", hasSmallCaptions: Bool = false) {
    valueLabel.setStyle(style)
    titleLabel.setStyle(hasSmallCaptions ? "caption" : "caption-heading")
    detailLabel.setStyle("caption", hasSmallCaptions)
    titleLabel.wrapAtSpacesOnly()
    detailLabel.isVisible = false
    box.setChildren([titleLabel, valueLabel, detailLabel])
  }

  /// A nil value is shown as a dash, and `detail` should then say why it is missing.
  func show(_ title: String, _ value: String?, detail: String? = nil) {
    titleLabel.text = title
    valueLabel.text = value ?? "–"
    valueLabel.setStyle("missing", value == nil)
    valueLabel.setStyle("long", valueLabel.text.count > Self.longValueLength)
    detailLabel.show(detail)
  }
}
