import GTKSupport
import HealthBeatModel
import Platform

/// The History tab: the list with its context menu, or a welcome page if the diary is empty.
@MainActor
final class HistoryPage: Owner {
  /// The items of the context menu in menus.ui.
  private enum MenuAction: String, ActionName {
    static let group = "entry"

    case details
    case edit
    case delete
  }

  let lifetime = Lifetime()
  let box = Box()
  let entryRequested = Signal<EntryRequest>()

  private let session: Session
  private let list: HistoryList
  private let menuActions: Actions<MenuAction>
  private lazy var menu = makeMenu()
  /// The entry that the context menu was last opened for.
  private var menuEntry: Entry?
  /// Nil until it is first needed.
  private var welcomePage: WelcomePage?

  init(session: Session) {
    self.session = session
    list = HistoryList(session: session)
    menuActions = Actions(in: box)
    box.append(list.scroller)
    connectSignals()
    update()
  }

  func focus() {
    if showsWelcome { welcomePage?.widget.focus() } else { list.focus() }
  }

  /// Scrolls an entry into view, and highlights it briefly.
  func reveal(_ id: EntryID) { list.reveal(id) }

  /// Reveals an entry that was just saved. If it is the latest, the summary remarks on it.
  func revealSaved(_ id: EntryID) { list.revealSaved(id) }

  /// Call this after the first frame, which has only the rows that are in view.
  func loadRemainingRows() { list.loadRemainingRows() }

  /// A diary that cannot be read also has no entries, but must not look like a new one.
  private var showsWelcome: Bool {
    session.isLoaded && session.readError == nil && session.diary.history.isEmpty
  }

  private func connectSignals() {
    menuActions.add(.details, owner: self) { $0.requestForMenuEntry(EntryRequest.showDetails) }
    menuActions.add(.edit, owner: self) { $0.requestForMenuEntry(EntryRequest.edit) }
    menuActions.add(.delete, owner: self) { $0.requestForMenuEntry(EntryRequest.delete) }
    list.entryActivated.connect(owner: self) { page, entry in
      page.entryRequested.emit(.showDetails(entry))
    }
    list.scroller.onKey(owner: self) { page, keystroke in page.handle(keystroke) }
    list.scroller.onContextMenuRequest(owner: self) { page, point in
      guard page.list.focusRow(at: point), let focused = page.list.focusedEntry else { return }
      page.openMenu(for: focused.entry, at: point)
    }
    session.diaryChanged.connect(owner: self) { $0.update() }
    session.statusUpdated.connect(owner: self) { page in
      page.welcomePage?.widget.isVisible = page.showsWelcome
    }
  }

  private func update() {
    let isEmpty = session.diary.history.isEmpty
    list.update()
    list.scroller.isVisible = !isEmpty
    if session.isLoaded, isEmpty, welcomePage == nil { addWelcomePage() }
    welcomePage?.widget.isVisible = showsWelcome
  }

  private func addWelcomePage() {
    let page = WelcomePage(session: session)
    box.append(page.widget)
    welcomePage = page
  }

  /// Returns whether the keystroke did something to the focused entry.
  private func handle(_ keystroke: Keystroke) -> Bool {
    guard let focused = list.focusedEntry else { return false }
    switch keystroke {
    case Keystroke(.delete): entryRequested.emit(.delete(focused.entry))
    case Keystroke(.f2): entryRequested.emit(.edit(focused.entry))
    case Keystroke(.menu), Keystroke(.f10, .shift): openMenu(for: focused.entry, at: focused.centre)
    default: return false
    }
    return true
  }

  // MARK: The context menu

  private func makeMenu() -> Popover {
    let menu = Popover(menu: Interface("menus")["entry"], in: box)
    // Left to itself, GTK would send the focus to the top of the list.
    menu.onClose(owner: self) { page in
      if let entry = page.menuEntry { page.list.focus(on: entry.id) }
    }
    return menu
  }

  private func openMenu(for entry: Entry, at point: WidgetPoint) {
    menuEntry = entry
    menu.open(at: point)
  }

  private func requestForMenuEntry(_ makeRequest: (Entry) -> EntryRequest) {
    if let menuEntry { entryRequested.emit(makeRequest(menuEntry)) }
  }
}
