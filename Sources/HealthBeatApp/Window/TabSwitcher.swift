import GTKSupport

/// Keeps the tab buttons in step with the pager, and moves them to the bottom of a narrow window.
/// It acts as the layout of the window's content only to learn the window's width.
@MainActor
final class TabSwitcher: Owner, CustomLayout {
  let lifetime = Lifetime()
  private let pager: Pager
  private let content: Widget
  /// The tab buttons show this stack's pages. The stack itself is never shown.
  private let stack: ViewStack
  private let topTabs: Widget
  private let bottomTabs: ViewSwitcherBar
  /// Takes the place of the tab buttons in the header bar of a narrow window.
  private let title: Widget
  private let moveTimer = Timer()
  private var isNarrow = false

  /// The person's button needs room, and in a narrow window it takes the title's place.
  var hasPersonButton = false {
    didSet {
      guard hasPersonButton != oldValue else { return }
      setNarrow(windowWidth < narrowWidth)
    }
  }

  /// The width that the window last had, or will open at.
  private var windowWidth: Double
  /// A window is narrow below this width.
  private var narrowWidth: Double { (hasPersonButton ? 640 : 500) * Appearance.textScale }

  /// `interface` is window.ui.
  init(in interface: Interface, pager: Pager, windowWidth: Double) {
    self.pager = pager
    self.windowWidth = windowWidth
    content = interface["content"]
    stack = interface["tabs"]
    topTabs = interface["top-tabs"]
    bottomTabs = interface["bottom-tabs"]
    title = interface["title"]
    let frame: Box = interface["frame"]
    frame.setLayout(self)
    stack.onPageChange(owner: self) { $0.slideToChosenTab() }
    pager.tabChanged.connect(owner: self) { switcher, change in
      switcher.stack.visiblePageName = change.tab.name
    }
    setNarrow(windowWidth < narrowWidth)
  }

  private func slideToChosenTab() {
    if let tab = Tab(name: stack.visiblePageName), tab != pager.tab { pager.slide(to: tab) }
  }

  private func setNarrow(_ isNarrow: Bool) {
    self.isNarrow = isNarrow
    // The bottom bar builds its buttons when it gets the stack, which a wide window need not wait for.
    if isNarrow { bottomTabs.setStack(stack) }
    topTabs.isVisible = !isNarrow
    title.isVisible = isNarrow && !hasPersonButton
    bottomTabs.isVisible = isNarrow
  }

  // MARK: CustomLayout

  func measureWidth() -> SizeRequest {
    let request = content.measureWidth()
    // The wide header bar's minimum would keep the window from ever becoming narrow.
    return isNarrow ? request : SizeRequest(natural: request.natural)
  }

  func measureHeight(forWidth width: Double?) -> SizeRequest {
    content.measureHeight(forWidth: width)
  }

  func placeChildren(width: Double, height: Double) {
    content.place(x: 0, y: 0, width: width, height: height)
    windowWidth = width
    let shouldBeNarrow = width < narrowWidth
    if shouldBeNarrow == isNarrow {
      moveTimer.stop()
    } else {
      // GTK does not allow widgets to be shown or hidden while they are being placed.
      moveTimer.start(seconds: 0, owner: self) { $0.setNarrow(shouldBeNarrow) }
    }
  }
}
