import HealthBeatModel
import Platform

/// The diary in memory, kept in step with the file by reading only the newest revisions.
struct DiaryCache {
  private(set) var history = History()
  private(set) var generation = 0
  private var settings = Settings()
  private var computed: Diary?
  private var position: Int64 = 0
  /// The revision at `position`. Another one there means that the file was replaced.
  private var bookmark: Revision?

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
    let (latest, stored) = (try database.position().entries, try database.settings())
    let isContinued = try database.revisions(after: position - 1, until: position).first == bookmark
    if isContinued, latest == position, stored == settings { return }
    let newest = try database.revisions(after: latest - 1).first
    if isContinued, position > 0, latest - position <= 1000 {
      let ids = Set(try database.revisions(after: position).map(\.entry.id))
      let current = try ids.compactMap { try database.lineage(of: $0).current }
      history.replace(ids, with: current.filter { !$0.isDeletion }.map(\.entry))
    } else {
      history = History(try database.entries())
    }
    (settings, position, bookmark, computed) = (stored, latest, newest, nil)
    generation += 1
  }

  mutating func clear() {
    if position > 0 || settings != Settings() { self = DiaryCache(generation: generation + 1) }
  }
}

extension DiaryCache {
  fileprivate init(generation: Int) { self.generation = generation }
}
