import GTKSupport
import HealthBeatModel
import Platform

/// What can be done with an entry, wherever it is shown.
@MainActor
protocol EntryCommands: AnyObject {
  func showDetails(of entry: Entry)
  func edit(_ entry: Entry)
  func delete(_ entry: Entry)
}

/// The History tab: the list, or a welcome where the diary is empty.
@MainActor
final class HistoryPage {
  let box = Box()
  let list: HistoryList
  private let session: Session
  private unowned let commands: any EntryCommands
  private let actions: Actions
  private var welcome: Widget?
  private lazy var menu = makeMenu()
  private var menuEntry: Entry?

  init(session: Session, commands: any EntryCommands) {
    (self.session, self.commands) = (session, commands)
    list = HistoryList(session: session) { [unowned commands] in commands.showDetails(of: $0) }
    actions = Actions("entry", in: box)
    box.append(list.scroller)
    actions.add("details") { [unowned self] in menuEntry.map(self.commands.showDetails) }
    actions.add("edit") { [unowned self] in menuEntry.map(self.commands.edit) }
    actions.add("delete") { [unowned self] in menuEntry.map(self.commands.delete) }
    list.scroller.onKey { [unowned self] in handle(key: $0, $1) }
    list.scroller.onMenuRequest { [unowned self] x, y in
      if list.focusRow(x: x, y: y), let focused = list.focusedEntry {
        openMenu(for: focused.entry, x: x, y: y)
      }
    }
    session.observe { [unowned self] in update() }
    session.observeTrouble { [unowned self] in welcome?.isVisible = showsWelcome }
    update()
  }

  func focus() {
    if showsWelcome { welcome?.focus() } else { list.focus() }
  }

  /// A diary that cannot be read is not an empty one.
  private var showsWelcome: Bool {
    session.isLoaded && session.trouble == nil && session.diary.history.isEmpty
  }

  private func update() {
    list.update()
    list.scroller.isVisible = !session.diary.history.isEmpty
    if session.isLoaded, session.diary.history.isEmpty, welcome == nil {
      let page = Interface("welcome").widget("page")
      page["icon-name"] = Product.id
      page.nameStockControls()
      box.append(page)
      welcome = page
    }
    welcome?.isVisible = showsWelcome
  }

  private func handle(key: String, _ modifiers: Modifiers) -> Bool {
    guard let (entry, x, y) = list.focusedEntry else { return false }
    switch (key, modifiers) {
    case ("Delete", []): commands.delete(entry)
    case ("F2", []): commands.edit(entry)
    case ("Menu", []), ("F10", .shift): openMenu(for: entry, x: x, y: y)
    default: return false
    }
    return true
  }

  private func makeMenu() -> Popover {
    let menu = Popover(menu: Interface("menus")["entry"], in: box)
    // GTK would send the focus to the top of the list.
    menu.on("closed") { [unowned self] in if let menuEntry { list.focus(on: menuEntry.id) } }
    return menu
  }

  private func openMenu(for entry: Entry, x: Double, y: Double) {
    menuEntry = entry
    menu.open(x: x, y: y)
  }
}
