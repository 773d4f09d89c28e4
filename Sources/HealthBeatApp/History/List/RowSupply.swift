import GTKSupport

/// Says how many of its rows a list is given. GTK builds widgets for 200 rows, however few are in
/// view, and that costs more than all the rest of opening the window. So the list starts with a
/// screenful, and gets the others when someone reaches for it.
@MainActor
final class RowSupply: Owner {
  private static let mostRowWidgets = 200
  /// The style sheet makes no row lower than this.
  private static let leastRowHeight = 44.0
  /// The other rows come this many at a time, so that no frame waits long for them.
  private static let batchSize = 24
  private static let secondsBetweenBatches = 0.02

  let lifetime = Lifetime()
  /// Emitted when `limit` has gone up.
  let grew = Signal<Void>()
  private(set) var limit: Int

  private let scroller: Scroller
  private let timer = Timer()
  private var isGrowing = false
  private var lastPointerPosition: WidgetPoint?

  init(for scroller: Scroller, windowHeight: Double) {
    self.scroller = scroller
    limit = Self.rowsToFill(windowHeight)
    scroller.onContentMove(owner: self) { $0.contentMoved() }
    scroller.onHover(owner: self) { supply, position in supply.pointerMoved(to: position) }
    scroller.onKey(phase: .capture, owner: self) { supply, keystroke in
      if [.end, .pageDown].contains(keystroke.key) { supply.raiseLimit(to: .max) }
      return false
    }
  }

  var isComplete: Bool { limit == .max }

  /// Supplies every row at once, unless this one and a screenful after it are there already.
  func include(_ row: Int) {
    if row + Self.rowsToFill(scroller.height) > limit { raiseLimit(to: .max) }
  }

  /// Goes back to a screenful, for rows that have all been replaced. It does not emit `grew`.
  func startAfresh() {
    timer.stop()
    isGrowing = false
    limit = max(Self.batchSize, Self.rowsToFill(scroller.height))
  }

  private static func rowsToFill(_ height: Double) -> Int { Int(height / leastRowHeight) + 2 }

  private func contentMoved() {
    if scroller.isScrolledDown || Self.rowsToFill(scroller.height) > limit { startGrowing() }
  }

  /// A moving pointer brings up the scroll bar, which has to show the whole list.
  private func pointerMoved(to position: WidgetPoint?) {
    if let position, let lastPointerPosition, position != lastPointerPosition { startGrowing() }
    lastPointerPosition = position
  }

  /// This may be called during a layout, when the list must not change.
  private func startGrowing() {
    guard !isGrowing else { return }
    isGrowing = true
    timer.start(seconds: 0, owner: self) { $0.addBatch() }
  }

  private func addBatch() {
    guard !isComplete else { return }
    raiseLimit(to: limit > Self.mostRowWidgets ? .max : limit + Self.batchSize)
    timer.start(seconds: Self.secondsBetweenBatches, owner: self) { $0.addBatch() }
  }

  private func raiseLimit(to newLimit: Int) {
    guard newLimit > limit else { return }
    limit = newLimit
    grew.emit()
  }
}
