import GTKSupport

/// Lays out History: the list alone, or in a wide window with a sidebar before it. The two are
/// centred together, yet the list's scroller reaches the window's edge, where its scrollbar belongs.
@MainActor
final class HistoryColumns: Owner, CustomLayout {
  enum Arrangement: Equatable {
    /// One column, too narrow for a note beside a weight.
    case compact
    case oneColumn
    case twoColumns

    private static let leastRoomyWidth = 520.0
    private static let leastTwoColumnWidth = 980.0

    @MainActor init(width: Double) {
      let textWidth = width / Appearance.textScale
      switch textWidth {
      case ..<Self.leastRoomyWidth: self = .compact
      case ..<Self.leastTwoColumnWidth: self = .oneColumn
      default: self = .twoColumns
      }
    }
  }

  /// The greatest width of the list, and of the sidebar.
  static var columnWidth: Double { (740 * Appearance.textScale).rounded() }
  /// The list's share of a window that is too narrow for two whole columns.
  private static let listShare = 0.54

  let lifetime = Lifetime()
  let box = Box()
  let arrangementChanged = Signal<Arrangement>()
  private(set) var arrangement: Arrangement

  private let list: Widget
  private let pinnedHeading: PinnedHeading
  private var sidebar: Widget?
  private let changeTimer = Timer()

  init(list: Widget, pinnedHeading: PinnedHeading, windowWidth: Double) {
    self.list = list
    self.pinnedHeading = pinnedHeading
    arrangement = Arrangement(width: windowWidth)
    box.setLayout(self)
    box.expandsVertically = true
    box.clipToCorners()
    box.setChildren([list, pinnedHeading.box])
    pinnedHeading.moved.connect(owner: self) { $0.box.setNeedsLayout() }
  }

  /// The sidebar has its column whenever it is visible.
  func add(sidebar: Widget) {
    self.sidebar = sidebar
    box.append(sidebar)
  }

  // MARK: CustomLayout

  /// The sidebar is left out, or it would keep the window from ever becoming narrow.
  func measureWidth() -> SizeRequest { list.measureWidth() }

  func measureHeight(forWidth width: Double?) -> SizeRequest { list.measureHeight(forWidth: width) }

  func placeChildren(width: Double, height: Double) {
    func place(_ child: Widget, x: Double, y: Double = 0, width childWidth: Double, height: Double)
    {
      let left = box.isRightToLeft ? width - x - childWidth : x
      child.place(x: left, y: y, width: childWidth, height: height)
    }

    var listWidth = min(width, Self.columnWidth)
    var sidebarWidth = 0.0
    if let sidebar, sidebar.isVisible {
      listWidth = min(listWidth, (width * Self.listShare).rounded())
      sidebarWidth = min(width - listWidth, Self.columnWidth)
    }
    // The scroller centres the list, so the sidebar lies over the scroller's empty margin.
    let margin = ((width - sidebarWidth - listWidth) / 2).rounded(.down)
    place(list, x: sidebarWidth, width: width - sidebarWidth, height: height)
    if let sidebar, sidebar.isVisible {
      place(sidebar, x: margin, width: sidebarWidth, height: height)
    }
    if pinnedHeading.box.isVisible {
      let x = sidebarWidth + margin
      place(pinnedHeading.box, x: x, y: -pinnedHeading.lift, width: listWidth, height: 0)
    }
    rearrangeIfNeeded(width: width)
  }

  private func rearrangeIfNeeded(width: Double) {
    let needed = Arrangement(width: width)
    guard needed != arrangement else { return changeTimer.stop() }
    // GTK does not allow widgets to be shown or hidden while they are being placed.
    changeTimer.start(seconds: 0, owner: self) { columns in
      columns.arrangement = needed
      columns.arrangementChanged.emit(needed)
    }
  }
}
