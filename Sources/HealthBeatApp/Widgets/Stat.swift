import GTKSupport
import Platform

/// A figure under its title, with an optional remark beneath.
@MainActor
struct Stat {
  let box = Box(vertical: true, spacing: 1)
  private let titleLabel = Label(styles: "caption-heading", "faint", wraps: true)
  private let valueLabel = Label(styles: "numeric")
  private let remarkLabel = Label(styles: "numeric", "faint", wraps: true)

  /// `style` is the figure's CSS class.
  init(_ title: String = "", _ value: String = "", style: String = "heading") {
    valueLabel.setStyle(style)
    titleLabel.wrapAtSpacesOnly()
    box.setChildren([titleLabel, valueLabel, remarkLabel])
    show(title, value)
  }

  /// Without a value it says that there is no data.
  func show(_ title: String, _ value: String?, remark: String? = nil) {
    (titleLabel.text, valueLabel.text) = (title, value ?? tr("No data"))
    valueLabel.setStyle("missing", value == nil)
    valueLabel.setStyle("long", valueLabel.text.count > 9)
    remarkLabel.show(remark)
  }
}

extension Box {
  convenience init(column children: [Widget], spacing: Int, styles: String...) {
    self.init(vertical: true, spacing: spacing)
    setChildren(children)
    for style in styles { setStyle(style) }
  }

  /// The first child takes up the spare room.
  convenience init(row children: [Widget], spacing: Int = 12) {
    self.init(spacing: spacing)
    setChildren(children)
    children.first?["hexpand"] = true
  }

  /// A heading over its content, as in GNOME's preferences.
  convenience init(section title: String, remark: String? = nil, _ content: Widget...) {
    let remarks = remark.map { [Label($0, styles: "faint", wraps: true)] } ?? []
    self.init(
      column: [Label(title, styles: "heading", wraps: true)] + remarks + content, spacing: 8)
  }
}
