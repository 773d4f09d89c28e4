import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// The window's frame: the header bar, the tabs and the pager. All that belongs to a diary is in a
/// `DiaryView`, which the window can replace.
@MainActor
package final class MainWindow: Owner {
  /// Spare memory goes back to the system when no frame has been drawn for this long.
  private static let restSeconds = 0.4

  package let lifetime = Lifetime()
  /// Emitted once for each diary that is shown, soon after the first frame with it.
  package let diaryAppeared = Signal<Void>()
  let closed = Signal<Void>()
  package private(set) var diaryView: DiaryView?

  private let window: Window
  private let menuButton: MenuButton
  private let personSlot: Box
  private var parts: WindowParts
  private let tabSwitcher: TabSwitcher
  private let gestures: PagerGestures
  private let actions: Actions<WindowAction>
  private let quitActions: Actions<QuitAction>
  private let appearanceTimer = Timer()
  private let restTimer = Timer()
  private var isAwaitingFirstFrame = false
  private var people: PeopleController?
  private lazy var shortcutsDialog = ShortcutsDialog(dialogs: parts.dialogs)
  private lazy var helpDialog = HelpDialog(dialogs: parts.dialogs)

  /// With `remembersState`, the size, the tab and the graph's options are kept for the next launch.
  package init(of application: Application, remembersState: Bool) {
    let interface = Interface("window")
    let state = StoredState(isTemporary: !remembersState)
    window = interface["window"]
    state.bindSize(
      of: window, width: .windowWidth, height: .windowHeight, isMaximized: .windowMaximized)
    menuButton = interface["menu-button"]
    personSlot = interface["person-slot"]
    parts = WindowParts(from: interface, state: state)
    tabSwitcher = TabSwitcher(in: interface, pager: parts.pager, windowWidth: window.defaultWidth)
    gestures = PagerGestures(for: parts.pager)
    actions = Actions(of: window)
    quitActions = Actions(of: application)

    window.join(application)
    window.setStyle("devel", Product.isDevelopment)
    menuButton.setMenu(id: "main", inInterface: "menus")
    Shortcut.install(in: application)
    addActions()
    restoreTab()
    connectSignals()
    updateContrast()
  }

  package func present() { window.present() }

  /// Says, for as long as the window is open, that its diary is a throwaway one.
  func showDemoBanner() {
    let text = tr("This is a demo with made-up weigh-ins. Nothing you change is kept.")
    let label = Label(text, styles: "demo-banner", alignment: .centre, wraps: true)
    label.centreLines()
    parts.bannerSlot.append(label)
  }

  /// Shows the diary of the person who was last in view. With nil the window is left empty.
  package func show(_ household: OpenHousehold?, service: BackgroundService? = nil) {
    removeDiaryView()
    parts.service = service
    people = nil  // The old one must give up its actions first.
    guard let household else { return }
    let people = PeopleController(household: household, buttonSlot: personSlot, in: parts)
    self.people = people
    people.switched.connect(owner: self) { $0.showDiary() }
    people.buttonToggled.connect(owner: self) { $0.makeRoomForPersonButton() }
    makeRoomForPersonButton()
    showDiary()
  }

  /// Shows a person's diary, unless that would lose what has been typed into a dialog. Returns
  /// whether their diary is in view.
  func switchPerson(to id: PersonID) -> Bool {
    if !parts.dialogs.hasUnsavedChanges { people?.handle(.show(id)) }
    return people?.shown.id == id
  }

  /// Tears down the pages and dialogs of the diary in view, and builds those of the chosen person.
  private func showDiary() {
    trace("show-diary")
    removeDiaryView()
    guard let people else { return }
    diaryView = DiaryView(
      of: people.shown, in: people.household, parts: parts, personRequested: people.requests)
    isAwaitingFirstFrame = true
  }

  private func removeDiaryView() {
    gestures.cancel()
    parts.dialogs.closeAll()
    diaryView = nil
    appearanceTimer.stop()
    isAwaitingFirstFrame = false
  }

  private func makeRoomForPersonButton() {
    tabSwitcher.hasPersonButton = people?.household.hasSeveralPeople == true
  }

  private func addActions() {
    actions.add(.history, owner: self) { $0.switchTo(.history) }
    actions.add(.graph, owner: self) { $0.switchTo(.graph) }
    actions.add(.shortcuts, owner: self) { main in
      main.shortcutsDialog.open(withPeople: main.tabSwitcher.hasPersonButton)
    }
    actions.add(.about, owner: self) { $0.showAbout() }
    actions.add(.help, owner: self) { $0.helpDialog.open() }
    quitActions.add(.quit, owner: self) { $0.window.close() }
  }

  private func restoreTab() {
    parts.pager.tabChanged.connect(owner: self) { main, change in
      main.parts.state[.tab] = change.tab.name
    }
    parts.pager.slide(to: Tab(name: parts.state[.tab]) ?? .history)
  }

  private func connectSignals() {
    parts.dialogs.coverChanged.connect(owner: self) { main, isCovered in
      main.gestures.cancel()
      main.actions.isBlocked = isCovered
      main.menuButton.isPrimary = !isCovered
    }
    window.ignoreRepeatsOfEnterAndDelete(owner: self)
    window.openTextMenusOnRelease(owner: self)
    window.removeTextMenusFromPopovers(owner: self)
    parts.pager.box.ignoreMenuKeysOutOfView(owner: self)
    window.onKey(phase: .capture, owner: self) { main, keystroke in
      keystroke.key == .escape && main.gestures.cancel()
    }
    window.onKey(owner: self) { main, keystroke in
      guard keystroke.key == .escape, let dialog = main.parts.dialogs.top else { return false }
      dialog.cancel()
      return true
    }
    window.onActiveChange(owner: self) { main in
      if !main.window.isActive { main.gestures.cancel() }
    }
    window.onClose(owner: self) { main in
      main.parts.state.flush()
      main.closed.emit()
    }
    window.afterEachFrame(owner: self) { $0.framePainted() }
    Appearance.onChange(owner: self) { $0.updateContrast() }
  }

  private func framePainted() {
    trace(diaryView?.isLoaded == true ? "frame" : "empty-frame")
    if isAwaitingFirstFrame {
      isAwaitingFirstFrame = false
      appearanceTimer.start(seconds: 0, owner: self) { $0.finishShowingDiary() }
    }
    restTimer.start(seconds: Self.restSeconds, owner: self) { _ in releaseSpareMemory() }
  }

  /// Does the work that was put off so that the first frame would come sooner.
  private func finishShowingDiary() {
    diaryView?.didAppear()
    window.nameBuiltInControls()
    diaryAppeared.emit()
  }

  private func switchTo(_ tab: Tab) {
    parts.pager.slide(to: tab)
    diaryView?.focusPage()
  }

  private func updateContrast() { window.setStyle("high-contrast", Appearance.isHighContrast) }

  private func showAbout() {
    window.showAbout(
      name: "Health Beat", icon: Product.id, version: Product.version,
      developer: tr("The Health Beat developers"),
      comments: tr("A private weight diary. It has no account and makes no network connection."),
      translators: tr("translator-credits"))
  }
}
