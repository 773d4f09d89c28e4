import HealthBeatModel
import Platform

/// The diary in memory, kept in step with the file by reading only the newest revisions.
struct DiaryCache {
  private(set) var history = History()
  private(set) var generation = 0
  private var settings = Settings()
  private var computed: Diary?
  /// None where the history has to be read afresh.
  private var bookmark: Bookmark? = Bookmark()

  var diary: Diary {
    mutating get {
      let diary =
        computed
        ?? Diary(history: history, settings: settings, localeUnit: Conventions.current.weightUnit)
      computed = diary
      return diary
    }
  }

  mutating func update(from database: Database) throws {
    let (end, stored) = (try Bookmark(endOf: database), try database.settings())
    if end == bookmark, stored == settings { return }
    if let bookmark, try bookmark.holds(in: database), bookmark.position.entries > 0,
      end.position.entries <= bookmark.position.entries + 1000
    {
      let ids = Set(try database.revisions(after: bookmark.position.entries).map(\.entry.id))
      let current = try ids.compactMap { try database.lineage(of: $0).current }
      history.replace(ids, with: current.filter { !$0.isDeletion }.map(\.entry))
    } else {
      history = History(try database.entries())
    }
    (settings, bookmark, computed) = (stored, end, nil)
    generation += 1
  }

  /// For when another file has taken the diary's place.
  mutating func distrust() { bookmark = nil }

  /// For when there is no diary.
  mutating func clear() {
    guard bookmark != Bookmark() else { return }
    (history, settings, bookmark, computed) = (History(), Settings(), Bookmark(), nil)
    generation += 1
  }
}
