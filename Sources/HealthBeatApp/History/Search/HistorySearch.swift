import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// History's search bar. What is typed is looked for in notes and events, and also read as a date.
@MainActor
final class HistorySearch: Owner {
  /// What the page shows for the text in the field.
  enum Outcome {
    /// The field is empty.
    case everything
    case notes(SearchResults)
    /// The text is a date, and no note has it.
    case date(SearchedDate)
    case nothingFound
  }

  let lifetime = Lifetime()
  let bar: Widget
  let nothingFoundPage: StatusPage
  let outcomeChanged = Signal<Outcome>()
  let dateChosen = Signal<SearchedDate>()
  /// Emitted when the user wants to go on from the field to the list.
  let listRequested = Signal<Void>()
  let escapePressed = Signal<Void>()

  private let session: Session
  private let field: SearchField
  private let goButton: Button
  private let goLabel: Label
  private let finder = NoteFinder()
  private var date: SearchedDate?

  init(session: Session) {
    let interface = Interface("history-search")
    self.session = session
    bar = interface["bar"]
    field = interface["field"]
    goButton = interface["go-button"]
    goLabel = interface["go-label"]
    nothingFoundPage = interface["nothing-found"]
    nothingFoundPage.nameBuiltInControls()

    field.onEdit(owner: self) { $0.textChanged() }
    field.onEnter(owner: self) { $0.accept() }
    field.onEscape(owner: self) { $0.escapePressed.emit() }
    field.onKey(phase: .capture, owner: self) { search, keystroke in
      guard keystroke == Keystroke(.down) else { return false }
      search.listRequested.emit()
      return true
    }
    goButton.onClick(owner: self) { $0.accept() }
    finder.found.connect(owner: self) { search, results in search.report(results) }
    session.diaryChanged.connect(owner: self) { search in
      if search.isOpen { search.finder.setDiary(search.session.diary) }
    }
  }

  var isOpen: Bool { bar.isVisible }

  /// Opens the bar and focuses its field. `typed` is a character that was typed elsewhere.
  func open(typed: String?) {
    if !isOpen { finder.setDiary(session.diary) }
    bar.isVisible = true
    if let typed { field.continueTyping(typed) } else { field.focusAndSelectAll() }
  }

  func close() {
    field.text = ""
    bar.isVisible = false
    finder.setDiary(nil)
  }

  func focus() { field.continueTyping("") }

  private func textChanged() {
    trace("search-typed")
    date = SearchedDate(typed: field.text, today: session.today)
    goButton.isVisible = date != nil
    if let date {
      let isEmpty = !session.diary.hasAnything(on: date.days)
      goLabel.text =
        isEmpty ? tr("Go to the Nearest to {date}", date.text) : tr("Go to {date}", date.text)
      goButton.setAccessibleName(goLabel.text)
    }
    finder.search(NoteQuery(field.text))
  }

  private func accept() {
    if let date { dateChosen.emit(date) } else { listRequested.emit() }
  }

  private func report(_ results: SearchResults?) {
    guard let results else { return outcomeChanged.emit(.everything) }
    let count = results.indices.count
    if count > 0 {
      outcomeChanged.emit(.notes(results))
    } else {
      outcomeChanged.emit(date.map(Outcome.date) ?? .nothingFound)
    }
    if count > 0 || date == nil {
      field.announce(trn("{count} result", "{count} results", count))
    }
    trace("search-found")
  }
}
