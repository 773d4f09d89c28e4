import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// The items that match a query. The indices are those of `timeline`, whose diary may be a moment
/// older than the session's.
struct SearchResults: Sendable {
  let query: NoteQuery
  let diary: Diary
  let timeline: Timeline
  let indices: [Int]
}

/// Searches a diary's notes, events and kinds of measurement on a thread of its own, so that typing
/// never waits. It passes over a query that was replaced before its turn came.
@MainActor
final class NoteFinder: Owner {
  private struct Index: Sendable {
    let timeline: Timeline
    let texts: NoteIndex

    init(_ diary: Diary) {
      timeline = Timeline(diary)
      texts = NoteIndex(notes: timeline.lazy.map { $0.searchedText(in: diary.records) })
    }
  }

  let lifetime = Lifetime()
  /// Emitted with the results of the latest query, or with nil if there is no query.
  let found = Signal<SearchResults?>()

  private let queue = WorkQueue()
  private var diary: Diary?
  private var query: NoteQuery?
  /// The index of `diary`. Nil until it has been made.
  private var index: Index?
  private var diaryVersion = 0
  private var isRunning = false

  /// With nil the finder lets go of its index.
  func setDiary(_ newDiary: Diary?) {
    diary = newDiary
    diaryVersion += 1
    index = nil
    run()
  }

  func search(_ newQuery: NoteQuery?) {
    query = newQuery
    if newQuery == nil { found.emit(nil) } else { run() }
  }

  /// Without a query this only makes the index, so that it is ready for the first key.
  private func run() {
    guard let diary, !isRunning else { return }
    isRunning = true
    queue.run(owner: self) { [index, query] in
      let index = index ?? Index(diary)
      let results = query.map {
        SearchResults(
          query: $0, diary: diary, timeline: index.timeline,
          indices: index.texts.positions(matching: $0))
      }
      return (index: index, results: results)
    } then: { [diaryVersion] finder, outcome in
      finder.isRunning = false
      guard diaryVersion == finder.diaryVersion, let outcome = try? outcome.get() else {
        return finder.run()
      }
      finder.index = outcome.index
      if outcome.results?.query != finder.query {
        finder.run()
      } else if let results = outcome.results {
        finder.found.emit(results)
      }
    }
  }
}
