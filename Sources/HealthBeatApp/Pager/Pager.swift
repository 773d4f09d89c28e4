import GTKSupport
import HealthBeatModel
import Platform

/// Pages side by side, of which one is in view. They slide as wholes, so neither is drawn again.
@MainActor
final class Pager: Layout {
  let box: Box
  let pages: [Widget]
  /// The page that is in view, or that the pager is settling on.
  private(set) var page = 0
  private(set) var position = 0.0
  /// Also told whether the focus was on the page that is leaving, and so must follow.
  var onPageChange: @MainActor (Int, _ wantsFocus: Bool) -> Void = { _, _ in }
  /// Called before a page comes into view, so that it can be built late.
  var onReveal: @MainActor (Int) -> Void = { _ in }
  private let animator: Animator

  init(in box: Box, pages: [Widget]) {
    (self.box, self.pages, animator) = (box, pages, Animator(on: box))
    box.use(self)
    box.setChildren(pages)
    select(0)
    move(to: 0)
  }

  func slide(to page: Int) { settle(on: page, .easeOut(seconds: 0.25)) }

  /// Carries on from a gesture, at its speed in pages a second.
  func settle(on page: Int, velocity: Double) {
    settle(on: page, .spring(damping: 1, stiffness: 420, velocity: velocity))
  }

  /// Puts the pages where the fingers are.
  func follow(_ position: Double) {
    animator.stop()
    move(to: position)
  }

  private func settle(on page: Int, _ curve: Animator.Curve) {
    onReveal(page)
    pages[page].setShownByParent(true)
    if page != self.page { select(page) }
    let (from, to) = (position, Double(page))
    guard from != to else { return follow(to) }
    animator.move(from: from, to: to, curve) { [unowned self] value in
      // The pages stop as they arrive, and never swing past.
      let hasArrived = (value - to) * (from - to) <= 0 || abs(value - to) * box.width < 0.5
      if hasArrived { follow(to) } else { move(to: value.clamped(to: 0...Double(pages.count - 1))) }
    }
  }

  private func select(_ new: Int) {
    let takesFocus = box.containsFocus || box.focused == nil
    page = new
    pages[new].setReachable(true)
    onPageChange(new, takesFocus && box.isMapped)
    for (index, other) in pages.enumerated() where index != new {
      if other.containsFocus { other.dropFocus() }
      other.setReachable(false)
    }
  }

  private func move(to new: Double) {
    position = new
    for (index, child) in pages.enumerated() {
      let isShown = abs(Double(index) - position) < 1 || index == page
      if isShown { onReveal(index) }
      child.setShownByParent(isShown)
    }
    trace("pager \(position)")
    box.rearrange()
  }

  func widths() -> Extent { Extent(covering: pages.map { $0.widths() }) }
  func heights(forWidth width: Double?) -> Extent {
    Extent(covering: pages.map { $0.heights(forWidth: width) })
  }

  func arrange(width: Double, height: Double) {
    let offset = (position * width).rounded()
    for (index, child) in pages.enumerated() {
      let x = Double(index) * width - offset
      child.place(x: box.isRightToLeft ? -x : x, y: 0, width: width, height: height)
    }
  }
}
