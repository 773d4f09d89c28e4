import GTKSupport
import HealthBeatModel
import Platform

/// Lays the tabs' pages side by side, and slides from one to another. A page moves as a whole, so
/// sliding does not draw it again.
@MainActor
final class Pager: Owner, CustomLayout {
  struct TabChange {
    let tab: Tab
    /// Whether the focus was on the page that is leaving, or nowhere.
    let shouldTakeFocus: Bool
  }

  private static let slideSeconds = 0.25
  private static let springStiffness = 420.0
  /// The pages count as having arrived when they are within this many pixels.
  private static let arrivalPixels = 0.5

  let lifetime = Lifetime()
  let box: Box
  let tabChanged = Signal<TabChange>()
  /// Emitted before a page comes into view, so that it can be built only then.
  let willShowTab = Signal<Tab>()
  /// The tab that is in view, or that the pager is sliding to.
  private(set) var tab = Tab.history
  /// Where the pages are now: 0 at the first, and 0.5 half way to the second.
  private(set) var position = 0.0

  private let slots = Tab.allCases.map { _ in Box() }
  private let animator: Animator

  init(in box: Box) {
    self.box = box
    animator = Animator(on: box)
    box.setLayout(self)
    box.setChildren(slots)
    select(.history)
    move(to: 0)
  }

  /// The box that a tab's page goes in.
  func slot(for tab: Tab) -> Box { slots[tab.rawValue] }

  /// Whether any of a tab's page is in view, or is about to be.
  func isShowing(_ other: Tab) -> Bool {
    other == tab || abs(Double(other.rawValue) - position) < 1
  }

  func slide(to tab: Tab) { animate(to: tab, .easeOut(seconds: Self.slideSeconds)) }

  /// Finishes a gesture, starting at its speed in pages a second.
  func settle(on tab: Tab, velocity: Double) {
    animate(to: tab, .spring(damping: 1, stiffness: Self.springStiffness, velocity: velocity))
  }

  /// Stops any animation, and puts the pages at a position.
  func jump(to position: Double) {
    animator.stop()
    move(to: position)
  }

  private func animate(to newTab: Tab, _ curve: Animator.Curve) {
    willShowTab.emit(newTab)
    slot(for: newTab).setShownByParent(true)
    if newTab != tab { select(newTab) }
    let start = position
    let end = Double(newTab.rawValue)
    guard start != end else { return jump(to: end) }
    animator.animate(from: start, to: end, curve, owner: self) { pager, value in
      // The pages stop as they arrive, even if a spring would carry them past.
      let hasPassedEnd = (value - end) * (start - end) <= 0
      if hasPassedEnd || abs(value - end) * pager.box.width < Self.arrivalPixels {
        pager.jump(to: end)
      } else {
        pager.move(to: value.clamped(to: 0...Double(pager.slots.count - 1)))
      }
    }
  }

  private func select(_ newTab: Tab) {
    let shouldTakeFocus = box.isMapped && (box.containsFocus || box.focusedWidget == nil)
    tab = newTab
    slot(for: newTab).setReachable(true)
    tabChanged.emit(TabChange(tab: newTab, shouldTakeFocus: shouldTakeFocus))
    for other in Tab.allCases where other != newTab {
      slot(for: other).dropFocus()
      slot(for: other).setReachable(false)
    }
  }

  private func move(to newPosition: Double) {
    position = newPosition
    for tab in Tab.allCases {
      if isShowing(tab) { willShowTab.emit(tab) }
      slot(for: tab).setShownByParent(isShowing(tab))
    }
    trace("pager \(position)")
    box.setNeedsLayout()
  }

  // MARK: CustomLayout

  func measureWidth() -> SizeRequest { SizeRequest(covering: slots.map { $0.measureWidth() }) }

  func measureHeight(forWidth width: Double?) -> SizeRequest {
    SizeRequest(covering: slots.map { $0.measureHeight(forWidth: width) })
  }

  func placeChildren(width: Double, height: Double) {
    let offset = (position * width).rounded()
    for (index, slot) in slots.enumerated() {
      let x = Double(index) * width - offset
      slot.place(x: box.isRightToLeft ? -x : x, y: 0, width: width, height: height)
    }
  }
}
