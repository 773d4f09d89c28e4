import GTKSupport

/// The context menu of History's rows, and the keys that do the same as its items.
@MainActor
final class EntryMenu: Owner {
  /// The items of the menu in menus.ui.
  private enum MenuAction: String, ActionName {
    static let group = "entry"

    case details
    case edit
    case move
    case delete
    case select
  }

  let lifetime = Lifetime()
  let entryRequested = Signal<EntryRequest>()
  let selectionRequested = Signal<TimelineItem>()
  /// Whether there is another person to move a weigh-in to.
  var offersMoving = false

  private let list: HistoryList
  private let parent: Box
  private let actions: Actions<MenuAction>
  private lazy var popover = makePopover()
  /// The item that the menu was last opened for.
  private var item: TimelineItem?

  /// `parent` is a box that the list is within.
  init(for list: HistoryList, in parent: Box) {
    self.list = list
    self.parent = parent
    actions = Actions(in: parent)
    actions.add(.details, owner: self) { $0.request(EntryRequest.showDetails) }
    actions.add(.edit, owner: self) { $0.request(EntryRequest.edit) }
    actions.add(.move, owner: self) { $0.request(EntryRequest.move) }
    actions.add(.delete, owner: self) { $0.request(EntryRequest.delete) }
    actions.add(.select, owner: self) { menu in
      if let item = menu.item { menu.selectionRequested.emit(item) }
    }
    list.scroller.onKey(owner: self) { menu, keystroke in menu.handle(keystroke) }
    list.scroller.onContextMenuRequest(owner: self) { menu, point in
      guard let row = menu.list.row(at: point), let item = menu.list.rows.item(inRow: row) else {
        return
      }
      menu.list.focus(row: row)
      menu.open(for: item, at: point)
    }
  }

  /// Returns whether the keystroke did something to the focused item.
  private func handle(_ keystroke: Keystroke) -> Bool {
    guard let focused = list.focusedItem else { return false }
    switch keystroke {
    case Keystroke(.delete): entryRequested.emit(.delete(focused.item))
    case Keystroke(.f2): entryRequested.emit(.edit(focused.item))
    case _ where keystroke.opensContextMenu: open(for: focused.item, at: focused.centre)
    default: return false
    }
    return true
  }

  private func makePopover() -> Popover {
    let popover = Popover(menu: Interface("menus")["entry"], in: parent)
    // Left to itself, GTK would send the focus to the top of the list.
    popover.onClose(owner: self) { menu in
      if let row = menu.item.flatMap({ menu.list.rows.row(of: $0.id) }) {
        menu.list.focus(row: row)
      }
    }
    return popover
  }

  /// `point` is in the list's scroller. The menu is about one item, so it stays shut while several
  /// can be selected.
  private func open(for item: TimelineItem, at point: WidgetPoint) {
    guard list.selection == nil else { return }
    self.item = item
    actions.setAvailable([.move], offersMoving && item.entry != nil)
    popover.open(at: list.scroller.convert(point, to: parent))
  }

  private func request(_ makeRequest: (TimelineItem) -> EntryRequest) {
    if let item { entryRequested.emit(makeRequest(item)) }
  }
}
