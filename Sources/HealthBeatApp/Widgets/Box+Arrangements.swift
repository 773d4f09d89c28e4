import GTKSupport

extension Box {
  /// `styles` are CSS classes.
  convenience init(column children: [Widget], spacing: Int, styles: String...) {
    self.init(vertical: true, spacing: spacing)
    setChildren(children)
    for style in styles { setStyle(style) }
  }

  /// The first child takes up the spare width.
  convenience init(row children: [Widget], spacing: Int = 12) {
    self.init(spacing: spacing)
    setChildren(children)
    children.first?.expandsHorizontally = true
  }

  /// A heading and an optional remark over some content, as in GNOME's preferences.
  convenience init(section title: String, remark: String? = nil, _ content: Widget...) {
    let heading = Label(title, styles: "heading", wraps: true)
    let remarks = remark.map { [Label(remark: $0)] } ?? []
    self.init(column: [heading] + remarks + content, spacing: 8)
  }
}

extension Label {
  /// Faint, wrapping text that explains something nearby.
  convenience init(remark text: String) { self.init(text, styles: "faint", wraps: true) }
}
