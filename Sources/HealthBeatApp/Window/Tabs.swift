import GTKSupport

/// Keeps the tab switcher in step with the pager, and moves it to the foot of a narrow window.
@MainActor
final class Tabs: Layout {
  static let names = ["history", "graph"]

  private let interface: Interface
  private let (frame, content, stack): (Box, Widget, Object)
  private let change = Timer()
  private var isNarrow = false

  init(in interface: Interface, pager: Pager, windowWidth: Double) {
    self.interface = interface
    (frame, content, stack) = (interface["frame"], interface["content"], interface["tabs"])
    frame.use(self)
    stack.onChange(of: "visible-child-name") { [unowned self, unowned pager] in
      if let page = Self.names.firstIndex(of: stack["visible-child-name"]), page != pager.page {
        pager.slide(to: page)
      }
    }
    setNarrow(windowWidth < Self.narrowWidth)
  }

  func show(page: Int) { stack["visible-child-name"] = Self.names[page] }

  private static var narrowWidth: Double { 500 * Appearance.textScale }

  private func setNarrow(_ isNarrow: Bool) {
    self.isNarrow = isNarrow
    if isNarrow { interface.widget("bottom-tabs").set("stack", to: stack) }
    interface.widget("top-tabs").isVisible = !isNarrow
    for name in ["title", "bottom-tabs"] { interface.widget(name).isVisible = isNarrow }
  }

  /// The wide layout must not keep the window from becoming narrow.
  func widths() -> Extent {
    isNarrow ? content.widths() : Extent(natural: content.widths().natural)
  }
  func heights(forWidth width: Double?) -> Extent { content.heights(forWidth: width) }

  func arrange(width: Double, height: Double) {
    content.place(x: 0, y: 0, width: width, height: height)
    let wanted = width < Self.narrowWidth
    // Widgets may not come or go while they are being placed.
    if wanted == isNarrow {
      change.stop()
    } else {
      change.start(seconds: 0) { [unowned self] in setNarrow(wanted) }
    }
  }
}
