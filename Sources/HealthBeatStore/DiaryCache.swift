import HealthBeatModel
import Platform

/// The diary in memory, kept in step with the file by reading only the newest revisions.
struct DiaryCache {
  /// With more new revisions than this in a table, reading all of it is quicker.
  private static let mostRevisionsToPatch: Int64 = 1000

  private(set) var history = History()
  /// Goes up with each change that is found.
  private(set) var generation = 0
  private var settings = Settings()
  private var recordCache = RecordCache()
  /// All of the above with the trend, once that has been asked for.
  private var computedDiary: Diary?
  /// How far the file has been read. Nil if all of it has to be read again.
  private var bookmark: Bookmark? = Bookmark()

  var records: Records { recordCache.records }

  mutating func diary() -> Diary {
    if let computedDiary { return computedDiary }
    let diary = Diary(
      history: history, settings: settings, records: records,
      localeUnit: Conventions.current.weightUnit)
    computedDiary = diary
    return diary
  }

  /// Reads what is new. Returns true if it had to read every entry and record, which also checks
  /// them all.
  @discardableResult
  mutating func update(from database: Database) throws -> Bool {
    let end = try Bookmark(endOf: database)
    let storedSettings = try database.settingTable.settings()
    if end == bookmark, storedSettings == settings { return false }
    let start = try bookmark.flatMap { try $0.isValid(in: database) ? $0.position : nil }
    let entryStart = Self.startOfPatch(from: start?.entries, to: end.position.entries)
    let recordStart = Self.startOfPatch(from: start?.records, to: end.position.records)
    if let entryStart {
      let changes = try database.entryTable.changes(after: entryStart)
      history.replace(changes.ids, with: changes.items)
    } else {
      history = History(try database.entryTable.shownItems())
    }
    if let recordStart {
      try recordCache.patch(from: database, after: recordStart)
    } else {
      try recordCache.readAll(from: database)
    }
    try recordCache.arrange(beside: history, in: database)
    settings = storedSettings
    noteChange(readUntil: end)
    return entryStart == nil && recordStart == nil
  }

  /// Call this when another file has taken the diary's place.
  mutating func invalidate() { bookmark = nil }

  /// Call this when there is no diary.
  mutating func clear() {
    guard bookmark != Bookmark() else { return }
    history = History()
    settings = Settings()
    recordCache = RecordCache()
    noteChange(readUntil: Bookmark())
  }

  /// Returns the sequence number after which a table is to be read, or nil to read all of it.
  private static func startOfPatch(from start: Int64?, to end: Int64) -> Int64? {
    guard let start, start > 0, end - start <= mostRevisionsToPatch else { return nil }
    return start
  }

  private mutating func noteChange(readUntil end: Bookmark) {
    bookmark = end
    computedDiary = nil
    generation += 1
  }
}
