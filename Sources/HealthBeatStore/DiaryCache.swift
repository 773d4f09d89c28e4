import HealthBeatModel
import Platform

/// The diary in memory, kept in step with the file by reading only the newest revisions.
struct DiaryCache {
  /// With more new revisions than this, reading the whole diary is quicker.
  private static let mostRevisionsToPatch: Int64 = 1000

  private(set) var history = History()
  /// Goes up with each change that is found.
  private(set) var generation = 0
  private var settings = Settings()
  /// The history and settings with their trend, once that has been asked for.
  private var computedDiary: Diary?
  /// How far the file has been read. Nil if all of it has to be read again.
  private var bookmark: Bookmark? = Bookmark()

  mutating func diary() -> Diary {
    if let computedDiary { return computedDiary }
    let diary = Diary(
      history: history, settings: settings, localeUnit: Conventions.current.weightUnit)
    computedDiary = diary
    return diary
  }

  /// Reads what is new. Returns true if it had to read every entry, which also checks them all.
  @discardableResult
  mutating func update(from database: Database) throws -> Bool {
    let end = try Bookmark(endOf: database)
    let storedSettings = try database.settingTable.settings()
    if end == bookmark, storedSettings == settings { return false }
    let wasPatched = try patchHistory(from: database, until: end)
    if !wasPatched { history = History(try database.entryTable.shownEntries()) }
    settings = storedSettings
    noteChange(readUntil: end)
    return !wasPatched
  }

  /// Call this when another file has taken the diary's place.
  mutating func invalidate() { bookmark = nil }

  /// Call this when there is no diary.
  mutating func clear() {
    guard bookmark != Bookmark() else { return }
    history = History()
    settings = Settings()
    noteChange(readUntil: Bookmark())
  }

  /// Applies the revisions that follow the bookmark. Returns false if it cannot, or not quickly.
  private mutating func patchHistory(from database: Database, until end: Bookmark) throws -> Bool {
    guard let bookmark, bookmark.position.entries > 0, try bookmark.isValid(in: database),
      end.position.entries - bookmark.position.entries <= Self.mostRevisionsToPatch
    else { return false }
    let table = database.entryTable
    let ids = Set(try table.revisions(after: bookmark.position.entries).map(\.entry.id))
    history.replace(
      ids, with: try ids.compactMap { try table.lineage(of: $0).shownRevision?.entry })
    return true
  }

  private mutating func noteChange(readUntil end: Bookmark) {
    bookmark = end
    computedDiary = nil
    generation += 1
  }
}
