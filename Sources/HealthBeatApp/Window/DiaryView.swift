import GTKSupport
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// All that the window shows of one diary: its pages, dialogs, banner, toasts and actions. This
/// builds each feature when it is first needed, gives it what it uses, and carries requests from one
/// feature to another. Freeing it takes them all out of the window.
@MainActor
package final class DiaryView: Owner {
  package let lifetime = Lifetime()
  private let personRequested: Signal<PersonRequest>
  private let person: Person
  private let household: OpenHousehold
  private let session: Session
  private let parts: WindowParts
  private let dialogs: DialogStack
  private let actions: Actions<DiaryAction>
  private let feedback: Feedback
  private let undo: UndoController
  private let safekeeping: SafekeepingController
  private let history: HistoryPage
  private var graph: GraphPage?
  private var scaleNews: ScaleNews?
  private var hasAppeared = false

  private lazy var entryDialog = makeEntryDialog()
  private lazy var eventDialog = makeEventDialog()
  private lazy var doseRepeater = makeDoseRepeater()
  private lazy var detailsDialog = makeDetailsDialog()
  private lazy var mover = MoveController(from: person, in: household, dialogs: dialogs, undo: undo)
  private lazy var goalDialog = GoalDialog(session: session, dialogs: dialogs)
  private lazy var goalBadge = GoalBadge(in: parts.overlay, state: parts.state)
  private lazy var importDialog = ImportDialog(
    session: session, household: household, dialogs: dialogs, undo: undo, feedback: feedback)
  private lazy var preferencesDialog = PreferencesDialog(
    session: session, dialogs: dialogs,
    reminders: parts.service.map { ReminderSection(of: person, session: session, service: $0) },
    scales: parts.service.map {
      ScaleSection(
        for: person.id, session: session, service: $0, dialogs: dialogs, feedback: feedback)
    })
  private lazy var importSourcesDialog = makeImportSourcesDialog()
  private lazy var exports = ExportController(
    session: session, window: parts.window, state: parts.state, dialogs: dialogs,
    feedback: feedback)

  init(
    of person: Person, in household: OpenHousehold, parts windowParts: WindowParts,
    personRequested: Signal<PersonRequest>
  ) {
    self.personRequested = personRequested
    var parts = windowParts
    parts.state = windowParts.state.of(person.id)
    self.person = person
    self.household = household
    session = household.diary(of: person).session
    self.parts = parts
    dialogs = parts.dialogs
    actions = Actions(of: parts.window)
    feedback = Feedback(toasts: parts.toasts, dialogs: dialogs)
    undo = UndoController(session: session, feedback: feedback)
    safekeeping = SafekeepingController(
      of: person, in: household, bannerSlot: parts.bannerSlot, dialogs: dialogs,
      feedback: feedback, undo: undo)
    history = HistoryPage(
      session: session, windowWidth: parts.window.defaultWidth,
      windowHeight: parts.window.defaultHeight)

    addActions()
    connectPages()
    connectSearch()
    connectWindow()
    connectScales()
    safekeeping.entryRequested.connect(owner: self) { view, request in view.handle(request) }
    safekeeping.personRequested.connect(owner: self) { $0.personRequested.emit($1) }
    session.diaryChanged.connect(owner: self) { $0.diaryChanged() }
    diaryChanged()
  }

  var isLoaded: Bool { session.isLoaded }

  /// Blocks until the diary has been read, or the time is up.
  func waitForDiary(seconds: Double) { session.waitForJobs(seconds: seconds) }

  /// Call this after the first frame. It does all that the first frame does not need.
  func didAppear() {
    hasAppeared = true
    // A very long diary may still be loading, and have no row to take the focus yet.
    session.whenLoaded(owner: self) { if $0.dialogs.top == nil { $0.focusPage() } }
    history.didAppear()
    goalBadge.celebrate(ifReachedIn: session.diary, today: session.today)
  }

  func focusPage() {
    switch parts.pager.tab {
    case .history: history.focus()
    case .graph: graph?.focus()
    }
  }

  func addWeighIn() { session.whenLoaded(owner: self) { $0.entryDialog.add() } }

  /// Opens the dialog for a dose of the medicine, or for a weigh-in if that is nil.
  func answerReminder(for medicine: String?) {
    guard let medicine else { return addWeighIn() }
    session.whenLoaded(owner: self) { $0.eventDialog.addDose(of: medicine) }
  }

  func askAboutWaitingReadings() { scaleNews?.askAboutWaiting() }

  package func importFiles(_ paths: [String]) {
    session.whenLoaded(owner: self) { $0.importDialog.open(paths) }
  }

  // MARK: Connections

  private func addActions() {
    actions.add(.add, owner: self) { $0.addWeighIn() }
    actions.add(.addEvent, owner: self) { view in
      view.session.whenLoaded(owner: view) { $0.eventDialog.add() }
    }
    actions.add(.repeatDose, owner: self) { $0.doseRepeater.repeatLatest() }
    actions.add(.undo, owner: self) { $0.undo.undo() }
    actions.add(.redo, owner: self) { $0.undo.redo() }
    actions.add(.goal, owner: self) { $0.goalDialog.open() }
    actions.add(.import, owner: self) { $0.importSourcesDialog.open() }
    actions.add(.exportCSV, owner: self) { $0.exports.exportDiary(as: .csv) }
    actions.add(.exportTable, owner: self) { $0.exports.exportDiary(as: .table) }
    actions.add(.exportJSON, owner: self) { $0.exports.exportDiary(as: .json) }
    actions.add(.exportOpenScale, owner: self) { $0.exports.exportDiary(as: .openScale) }
    actions.add(.backups, owner: self) { $0.safekeeping.openBackups() }
    actions.add(.report, owner: self) { $0.exports.openReportDialog() }
    actions.add(.preferences, owner: self) { view in
      let owner = view.household.hasSeveralPeople ? view.household.person(view.person.id) : nil
      view.preferencesDialog.open(naming: owner)
    }
  }

  private func connectPages() {
    let pager = parts.pager
    pager.slot(for: .history).append(history.box, owner: self)
    history.entryRequested.connect(owner: self) { view, request in view.handle(request) }
    history.deletionRequested.connect(owner: self) { view, items in view.undo.delete(items) }
    // A toast would cover the selection's bar.
    history.selectionBegan.connect(owner: self) { $0.feedback.toasts.dismiss() }
    undo.itemAffected.connect(owner: self) { view, id in view.history.reveal(id) }
    history.offerMoving(household.hasSeveralPeople)
    household.peopleChanged.connect(owner: self) {
      $0.history.offerMoving($0.household.hasSeveralPeople)
    }
    pager.willShowTab.connect(owner: self) { view, tab in
      if tab == .graph { view.buildGraphIfNeeded() }
    }
    pager.tabChanged.connect(owner: self) { view, change in
      if change.shouldTakeFocus { view.focusPage() }
    }
    if pager.isShowing(.graph) { buildGraphIfNeeded() }
  }

  private func connectSearch() {
    actions.add(.search, owner: self) { $0.startSearch() }
    actions.addToggle(.searchBar, isOn: false, owner: self) { view, isOn in
      if isOn || view.parts.pager.tab != .history {
        view.startSearch()
      } else {
        view.history.endSearch()
      }
    }
    history.searchToggled.connect(owner: self) { view, isOpen in
      view.actions.setToggle(.searchBar, isOn: isOpen)
    }
    parts.window.onUnusedKey(owner: self) { view, keystroke in
      view.dialogs.top == nil && view.parts.pager.tab == .history
        && view.history.handleUnusedKey(keystroke)
    }
  }

  private func connectScales() {
    guard let job = parts.service?.scales else { return }
    scaleNews = ScaleNews(
      of: job, for: person, in: household, overlay: parts.overlay, bannerSlot: parts.bannerSlot,
      dialogs: dialogs, feedback: feedback)
    scaleNews?.entrySaved.connect(owner: self) { view, id in
      view.history.revealSaved(.entry(id))
      view.graph?.reveal(id)
    }
  }

  private func startSearch() {
    parts.pager.slide(to: .history)
    history.startSearch()
  }

  private func connectWindow() {
    dialogs.coverChanged.connect(owner: self) { view, isCovered in
      view.actions.isBlocked = isCovered
    }
    dialogs.focusLost.connect(owner: self) { $0.focusPage() }
    parts.window.onActiveChange(owner: self) { view in
      // Timers stand still while the computer sleeps, so the day may have changed unnoticed.
      if view.parts.window.isActive { view.session.refresh() }
    }
    parts.window.onDroppedFiles(owner: self) { view, paths in
      guard view.dialogs.top == nil else { return false }
      view.importFiles(paths)
      return true
    }
  }

  // MARK: Responses

  private func diaryChanged() {
    let diary = session.diary
    actions.setAvailable([.exportCSV, .exportOpenScale], !diary.history.isEmpty)
    actions.setAvailable([.exportJSON, .report, .search, .searchBar], diary.hasTimeline)
    actions.setAvailable([.repeatDose], diary.records.doseToRepeat(today: session.today) != nil)
    actions.setAvailable([.exportTable], diary.seriesKinds.contains { $0 != .weight })
    guard hasAppeared else { return }
    goalBadge.celebrate(ifReachedIn: session.diary, today: session.today)
    // The change may have hidden the widget that had the focus.
    if dialogs.top == nil, parts.window.focusedWidget?.isMapped != true { focusPage() }
  }

  /// The summary remarks on a new weigh-in. On the Graph tab, a toast does that instead.
  private func itemSaved(_ itemID: TimelineItem.ID) {
    history.revealSaved(itemID)
    guard case .entry(let id) = itemID else { return }
    graph?.reveal(id)
    let diary = session.diary
    guard parts.pager.tab == .graph, let entry = diary.history.last, entry.id == id,
      diary.settings.calmMode.showsReadings, let remark = RemarkText(about: entry, in: diary)
    else { return }
    feedback.toasts.show(remark.statement, button: tr("Why?"), owner: self) {
      $0.handle(.showDetails(.weighIn(entry)))
    }
  }

  private func handle(_ request: EntryRequest) {
    switch request {
    case .showDetails(let item):
      detailsDialog.offersMoving = household.hasSeveralPeople
      detailsDialog.open(item)
    case .edit(.event(let event)): eventDialog.edit(event)
    case .edit(let item): entryDialog.edit(item)
    case .delete(let item): undo.delete([item])
    case .move(let item): item.entry.map(mover.ask)
    }
  }

  // MARK: Building features

  private func buildGraphIfNeeded() {
    guard graph == nil else { return }
    let page = GraphPage(
      session: session, state: parts.state, window: parts.window, dialogs: dialogs,
      exports: exports, undo: undo)
    graph = page
    page.entryRequested.connect(owner: self) { view, request in view.handle(request) }
    parts.pager.slot(for: .graph).append(page.widget, owner: self)
  }

  private func makeEntryDialog() -> EntryDialog {
    let dialog = EntryDialog(
      session: session, person: WeighInOwner(person.id, in: household, dialogs: dialogs),
      dialogs: dialogs)
    dialog.savedForAnother.connect(owner: self) { view, other in
      view.feedback.toasts.show(
        tr("Saved for {name}", other.label), button: tr("Show"), owner: view
      ) {
        $0.personRequested.emit(.show(other.id))
      }
    }
    dialog.saved.connect(owner: self) { view, id in view.itemSaved(id) }
    return dialog
  }

  private func makeEventDialog() -> EventDialog {
    let dialog = EventDialog(session: session, dialogs: dialogs)
    dialog.saved.connect(owner: self) { view, id in view.itemSaved(.record(id)) }
    return dialog
  }

  private func makeDoseRepeater() -> DoseRepeater {
    let repeater = DoseRepeater(session: session, undo: undo)
    repeater.saved.connect(owner: self) { view, id in view.itemSaved(.record(id)) }
    return repeater
  }

  private func makeDetailsDialog() -> DetailsDialog {
    let dialog = DetailsDialog(session: session, dialogs: dialogs)
    dialog.entryRequested.connect(owner: self) { view, request in view.handle(request) }
    dialog.repeatRequested.connect(owner: self) { view, dose in view.doseRepeater.repeatNow(dose) }
    return dialog
  }

  private func makeImportSourcesDialog() -> ImportSourcesDialog {
    let dialog = ImportSourcesDialog(dialogs: dialogs)
    dialog.filesChosen.connect(owner: self) { view, paths in view.importFiles(paths) }
    return dialog
  }
}
