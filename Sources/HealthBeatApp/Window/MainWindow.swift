import GTKSupport
import HealthBeatModel
import HealthBeatStore
import Platform

/// The one window. It joins the pages, the dialogs and the session, and builds each part when it
/// is first needed.
@MainActor
final class MainWindow {
  let window: Window
  let session: Session
  let state: StoredState
  let dialogs: DialogStack
  let toasts: Toasts
  let actions: Actions
  let pager: Pager

  private(set) lazy var history = HistoryPage(session: session, commands: self)
  private(set) var graph: GraphPage?
  private(set) lazy var entryDialog = makeEntryDialog()
  private(set) lazy var details = DetailsDialog(session: session, dialogs: dialogs, commands: self)
  private(set) lazy var goalDialog = GoalDialog(session: session, dialogs: dialogs)
  private(set) lazy var preferences = PreferencesDialog(
    session: session, dialogs: dialogs, syncing: isTemporary ? nil : syncing)
  private(set) lazy var importDialog = ImportDialog(in: self)
  private(set) lazy var backups = BackupsDialog(in: self)
  private(set) lazy var shortcuts = Shortcut.dialog(in: dialogs)
  private(set) lazy var recovery = RecoveryDialog(in: self)
  private(set) lazy var notice = Notice(in: dialogs)
  private(set) lazy var sharing = Sharing(from: self)
  private(set) lazy var syncing = Syncing(session: session)
  private lazy var badge = GoalBadge(in: interface["layers"], state: state)

  private let interface = Interface("window")
  private let isTemporary: Bool
  private let holders = [Box(), Box()]
  private let gestures: PagerGestures
  private let tabs: Tabs
  private var banner: TroubleBanner?
  private var hasPainted = false
  private let (afterFirstFrame, afterLastFrame) = (Timer(), Timer())

  init(of application: Application, session: Session, isTemporary: Bool) {
    (self.session, window, toasts) = (session, interface["window"], interface["toasts"])
    self.isTemporary = isTemporary
    state = StoredState(
      id: Product.id, schemaFolder: Product.shareFolder + "/glib-2.0/schemas",
      isTemporary: isTemporary)
    for (key, property) in [
      "window-width": "default-width", "window-height": "default-height",
      "window-maximized": "maximized",
    ] {
      state.bind(key, to: window, property)
    }
    dialogs = DialogStack(in: interface["layers"], over: interface["frame"])
    actions = Actions(of: window)
    pager = Pager(in: interface["pager"], pages: holders)
    gestures = PagerGestures(for: pager)
    tabs = Tabs(in: interface, pager: pager, windowWidth: Double(window["default-width"] as Int))
    window.set("application", to: application)
    window.setStyle("devel", Product.isDevelopment)
    (interface["menu-button"] as MenuButton).setMenu { Interface("menus")["main"] }
    addActions(to: application)
    connectPager()
    connectWindow()
    banner = TroubleBanner(in: interface["banner"], window: self)
    // A moment's wait for the diary spares the window an empty first frame.
    session.waitForWork(seconds: 0.5)
  }

  func present() { window.present() }

  /// Lets all that is under way reach the disk, before the program ends.
  func finishWork() {
    session.waitForWork()
    sharing.waitForWork()
    syncing.finish()
  }

  func focusPage() {
    if pager.page == 0 { history.focus() } else { graph?.focus() }
  }

  private func connectPager() {
    holders[0].append(history.box)
    pager.onReveal = { [unowned self] page in if page == 1 { buildGraph() } }
    pager.onPageChange = { [unowned self] page, wantsFocus in
      tabs.show(page: page)
      state[text: "page"] = Tabs.names[page]
      if wantsFocus { focusPage() }
    }
    pager.slide(to: Tabs.names.firstIndex(of: state[text: "page"]) ?? 0)
  }

  private func buildGraph() {
    guard graph == nil else { return }
    let page = GraphPage(in: self)
    graph = page
    holders[1].append(page.page)
  }

  private func connectWindow() {
    dialogs.onCover = { [unowned self] isCovered in
      gestures.cancel()
      actions.isBlocked = isCovered
      graph?.actions.isBlocked = isCovered
      interface.widget("menu-button")["primary"] = !isCovered
    }
    dialogs.onFocusLost = { [unowned self] in focusPage() }
    window.ignoreRepeatsOfEnterAndDelete()
    window.onKey(early: true) { [unowned self] key, _ in key == "Escape" && gestures.cancel() }
    window.onKey { [unowned self] key, _ in
      guard key == "Escape", let top = dialogs.top else { return false }
      top.cancel()
      return true
    }
    window.onChange(of: "is-active") { [unowned self] in
      // A timer does not count the time asleep, so the day may have changed.
      if window["is-active"] { session.refresh() } else { gestures.cancel() }
    }
    window.onDroppedFiles { [unowned self] paths in
      guard dialogs.top == nil else { return false }
      importFiles(paths)
      return true
    }
    window.onCloseRequest { [unowned self] in
      state.flush()
      return false
    }
    window.afterEachFrame { [unowned self] in
      trace(session.isLoaded ? "frame" : "empty-frame")
      if !hasPainted { afterFirstFrame.start(seconds: 0) { [unowned self] in finishStarting() } }
      hasPainted = true
      afterLastFrame.start(seconds: 0.4, releaseSpareMemory)
    }
    Appearance.onChange { [unowned self] in
      window.setStyle("high-contrast", Appearance.isHighContrast)
    }
    window.setStyle("high-contrast", Appearance.isHighContrast)
    session.observe { [unowned self] in diaryChanged() }
  }

  /// All that the first frame does not need.
  private func finishStarting() {
    if dialogs.top == nil { focusPage() }
    window.nameStockControls()
    session.startWatching()
    syncing.start()
    history.list.grow()
    badge.celebrate(ifReachedIn: session.diary, today: session.today)
  }

  private func diaryChanged() {
    actions.setAvailable(
      "export-csv", "export-json", "print", "save-report", to: !session.diary.history.isEmpty)
    guard hasPainted else { return }
    badge.celebrate(ifReachedIn: session.diary, today: session.today)
    if dialogs.top == nil, window.focused?.isMapped != true { focusPage() }
  }

  private func makeEntryDialog() -> EntryDialog {
    let dialog = EntryDialog(session: session, dialogs: dialogs)
    dialog.onSave = { [unowned self] id in
      history.list.reveal(id)
      graph?.reveal(id)
    }
    return dialog
  }
}
