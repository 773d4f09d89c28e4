import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// The History tab. It joins the list to its sidebar, search, selection, overview and context menu,
/// and builds each when it is first needed. An empty diary has a welcome page instead.
@MainActor
final class HistoryPage: Owner {
  let lifetime = Lifetime()
  let box = Box(vertical: true)
  let entryRequested = Signal<EntryRequest>()
  /// Emitted with the selected items, which are to be deleted as one change.
  let deletionRequested = Signal<[TimelineItem]>()
  /// Emitted with whether the search bar is open.
  let searchToggled = Signal<Bool>()
  var selectionBegan: Signal<Void> { selection.began }

  private let session: Session
  private let list: HistoryList
  private let navigator: ListNavigator
  private let columns: HistoryColumns
  /// Holds the columns, and the pages that can take their place.
  private let body = Box()
  private let selection: SelectionController
  private let menu: EntryMenu
  private lazy var overviewPopover = makeOverviewPopover()
  private var sidebar: HistorySidebar?
  private var search: HistorySearch?
  private var welcomePage: WelcomePage?
  private var hasAppeared = false

  init(session: Session, windowWidth: Double, windowHeight: Double) {
    self.session = session
    list = HistoryList(
      session: session, arrangement: .init(width: windowWidth), windowHeight: windowHeight)
    navigator = ListNavigator(of: list)
    columns = HistoryColumns(
      list: navigator.widget, pinnedHeading: navigator.pinnedHeading, windowWidth: windowWidth)
    selection = SelectionController(of: list, navigator: navigator, in: box)
    menu = EntryMenu(for: list, in: body)
    body.expandsVertically = true
    body.append(columns.box)
    box.append(body)
    connectSignals()
    update()
  }

  func focus() {
    if showsWelcome {
      welcomePage?.widget.focus()
    } else if let search, search.nothingFoundPage.isVisible {
      search.focus()
    } else {
      navigator.focus()
    }
  }

  /// Scrolls an item into view, and highlights it briefly.
  func reveal(_ id: TimelineItem.ID) { navigator.reveal(id) }

  /// Reveals an item that was just saved. If it is the latest weigh-in, the summary remarks on it.
  func revealSaved(_ id: TimelineItem.ID) {
    if list.rows.row(of: id) == nil || !columns.box.isVisible { closeSearchBar() }
    if case .entry(let entryID) = id { list.lastSave = (entryID, session.today) }
    updateSidebar()
    navigator.reveal(id)
  }

  /// Says whether there is another person to move a weigh-in to.
  func offerMoving(_ isOffered: Bool) { menu.offersMoving = isOffered }

  /// Call this after the first frame, which has only what is needed at a glance.
  func didAppear() {
    hasAppeared = true
    updateSidebar()
  }

  /// Typing starts a search, and Escape ends a selection or a search. Returns whether the keystroke
  /// did either.
  func handleUnusedKey(_ keystroke: Keystroke) -> Bool {
    if let typed = keystroke.typedText, session.diary.hasTimeline {
      startSearch(typed: typed)
    } else if keystroke.key == .escape, selection.isActive {
      selection.end()
    } else if keystroke.key == .escape, search?.isOpen == true {
      endSearch()
    } else {
      return false
    }
    return true
  }

  /// A diary that cannot be read also has no entries, but must not look like a new one.
  private var showsWelcome: Bool {
    session.isLoaded && session.readError == nil && !session.diary.hasTimeline
  }

  private func connectSignals() {
    list.view.onActivate(owner: self) { page, row in
      guard let item = page.list.rows.item(inRow: row) else { return }
      if page.selection.isActive {
        page.selection.toggle(item)
      } else {
        page.entryRequested.emit(.showDetails(item))
      }
    }
    navigator.headingActivated.connect(owner: self) { page, heading in
      guard !page.session.diary.history.isEmpty else { return }
      page.overviewPopover.open(
        at: heading.month, of: page.session.diary, pointingAt: heading.widget)
    }
    navigator.monthInViewChanged.connect(owner: self) { page, month in
      page.sidebar?.monthInView = month
    }
    menu.entryRequested.connect(owner: self) { page, request in page.entryRequested.emit(request) }
    menu.selectionRequested.connect(owner: self) { page, item in page.selection.toggle(item) }
    selection.deletionRequested.connect(owner: self) { page, items in
      page.deletionRequested.emit(items)
    }
    columns.arrangementChanged.connect(owner: self) { page, arrangement in
      page.list.arrangement = arrangement
      page.updateSidebar()
    }
    session.diaryChanged.connect(owner: self) { $0.update() }
    session.statusUpdated.connect(owner: self) { page in
      page.welcomePage?.widget.isVisible = page.showsWelcome
    }
  }

  private func update() {
    let isEmpty = !session.diary.hasTimeline
    if isEmpty {
      selection.end()
      endSearch()
    }
    list.update()
    updateSidebar()
    columns.box.isVisible = !isEmpty && search?.nothingFoundPage.isVisible != true
    if session.isLoaded, isEmpty, welcomePage == nil { addWelcomePage() }
    welcomePage?.widget.isVisible = showsWelcome
  }

  private func addWelcomePage() {
    let page = WelcomePage(session: session)
    body.append(page.widget)
    welcomePage = page
  }

  // MARK: The sidebar and the overview

  private func updateSidebar() {
    guard columns.arrangement == .twoColumns, let summary = list.summary else {
      if sidebar?.scroller.containsFocus == true { navigator.focus() }
      sidebar?.scroller.isVisible = false
      return
    }
    let sidebar = sidebar ?? addSidebar()
    sidebar.scroller.isVisible = true
    sidebar.update(with: summary)
    if hasAppeared { sidebar.addOverviewIfNeeded() }
  }

  private func addSidebar() -> HistorySidebar {
    let sidebar = HistorySidebar(session: session)
    self.sidebar = sidebar
    sidebar.monthInView = navigator.monthInView
    sidebar.monthChosen.connect(owner: self) { page, month in page.go(to: .month(month)) }
    columns.add(sidebar: sidebar.scroller)
    return sidebar
  }

  private func makeOverviewPopover() -> OverviewPopover {
    let popover = OverviewPopover(in: body)
    popover.closed.connect(owner: self) { page, month in
      // Left to itself, GTK would send the focus to the top of the list.
      if let month { page.go(to: .month(month), takingFocus: true) } else { page.navigator.focus() }
    }
    return popover
  }

  private func go(to date: SearchedDate, takingFocus: Bool = false) {
    closeSearchBar()
    navigator.go(to: date, takingFocus: takingFocus)
  }

  // MARK: Search

  /// `typed` is the character that starts the search, if it was started by typing.
  func startSearch(typed: String? = nil) {
    (search ?? addSearch()).open(typed: typed)
    searchToggled.emit(true)
  }

  /// Brings back the whole list. If a result has the focus, the list stays at that item.
  func endSearch() {
    guard search?.isOpen == true else { return }
    let focusedResult = list.results == nil ? nil : list.focusedItem?.item
    closeSearchBar()
    if let focusedResult { navigator.go(to: focusedResult.id) } else { navigator.focus() }
  }

  private func closeSearchBar() {
    search?.close()
    searchToggled.emit(false)
  }

  private func addSearch() -> HistorySearch {
    let search = HistorySearch(session: session)
    self.search = search
    box.prepend(search.bar)
    body.append(search.nothingFoundPage)
    search.outcomeChanged.connect(owner: self) { page, outcome in page.show(outcome) }
    search.dateChosen.connect(owner: self) { page, date in page.go(to: date, takingFocus: true) }
    search.listRequested.connect(owner: self) { $0.navigator.focusFirstItemInView() }
    search.escapePressed.connect(owner: self) { $0.endSearch() }
    return search
  }

  private func show(_ outcome: HistorySearch.Outcome) {
    var isNothingFound = false
    switch outcome {
    case .everything:
      list.results = nil
    case .notes(let results):
      list.results = results
    case .date(let date):
      list.results = nil
      navigator.go(to: date, takingFocus: false)
    case .nothingFound:
      isNothingFound = true
      selection.end()
      if navigator.widget.containsFocus { search?.focus() }
    }
    search?.nothingFoundPage.isVisible = isNothingFound
    columns.box.isVisible = !isNothingFound && session.diary.hasTimeline
  }
}
