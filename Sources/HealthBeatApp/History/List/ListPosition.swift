import GTKSupport

/// Finds which row is at the top of a list, and scrolls a row to the top. GTK itself can only scroll
/// a row to whichever edge is nearer.
///
/// GTK forgets the heights of rows when the list jumps or changes, and cannot scroll by a distance
/// until it has measured them again. So the list is scrolled by a distance only straight after a
/// layout, and by row at any other time.
@MainActor
final class ListPosition<Cell: AnyObject>: Owner {
  /// A row, with the distance of its top edge from the top of the scroller.
  struct PlacedRow {
    let row: Int
    let y: Double
  }

  private struct Destination {
    let row: Int
    let y: Double
    let takesFocus: Bool
    /// The list guesses the heights of rows that it has not shown, so it may need a few tries.
    var triesLeft = 4
  }

  let lifetime = Lifetime()
  /// Emitted straight after a layout in which the rows have taken new places.
  let moved = Signal<Void>()

  private let list: RecyclingList<Cell>
  private let scroller: Scroller
  private let layout: LayoutWatcher
  private var destination: Destination?

  init(of list: RecyclingList<Cell>, in scroller: Scroller) {
    self.list = list
    self.scroller = scroller
    layout = LayoutWatcher(of: scroller)
    layout.laidOut.connect(owner: self) { $0.rowsPlaced() }
    scroller.onContentMove(owner: self) { $0.expectMove() }
  }

  /// The first row that reaches below a distance from the top of the scroller.
  func firstRow(reachingBelow limit: Double) -> PlacedRow? {
    let placedRows = list.slots.compactMap { slot -> PlacedRow? in
      guard let widget = slot.rowWidget, widget.isMapped else { return nil }
      let y = widget.convert(.zero, to: scroller).y
      return y + widget.height > limit ? PlacedRow(row: slot.position, y: y) : nil
    }
    return placedRows.min { $0.row < $1.row }
  }

  /// The distance of a row's top edge from the top of the scroller. Nil for a row that is out of view.
  func y(ofRow row: Int) -> Double? {
    guard let widget = list.slot(at: row)?.rowWidget, widget.isMapped else { return nil }
    return widget.convert(.zero, to: scroller).y
  }

  /// Scrolls until a row's top edge is `y` pixels from the top, or as near as the list's end allows.
  func scroll(row: Int, toY y: Double, takingFocus: Bool) {
    scroller.stopKineticScrolling()
    list.scroll(to: row)
    if takingFocus { list.slot(at: row)?.rowWidget?.focus() }
    destination = Destination(row: row, y: y, takesFocus: takingFocus)
    expectMove()
  }

  func scrollToTop() {
    scroller.stopKineticScrolling()
    destination = nil
    list.scroll(to: 0)
  }

  /// Has `moved` emitted once the next frame has placed the rows.
  func expectMove() { layout.request() }

  private func rowsPlaced() {
    approachDestination()
    if destination == nil { moved.emit() }
  }

  private func approachDestination() {
    guard let target = destination else { return }
    let y = y(ofRow: target.row)
    guard target.triesLeft > 0, y.map({ abs($0 - target.y) >= 1 }) ?? true else {
      destination = nil
      if target.takesFocus, !scroller.containsFocus {
        list.slot(at: target.row)?.rowWidget?.focus()
      }
      return
    }
    destination?.triesLeft -= 1
    if let y { scroller.scroll(by: y - target.y) } else { list.scroll(to: target.row) }
    expectMove()
  }
}
