import HealthBeatModel

/// How far a diary has been read. Revisions are only ever added, so what follows is all that is
/// new, unless another file has taken the diary's place.
struct Bookmark: Equatable {
  private(set) var position = Database.Position()
  private var revision: Revision?

  /// The start of every diary.
  init() {}

  init(endOf database: Database) throws {
    position = try database.position()
    revision = try database.revisions(after: position.entries - 1).first
  }

  /// Whether the diary still has what it had up to here.
  func holds(in database: Database) throws -> Bool {
    try database.position().settings >= position.settings
      && database.revisions(after: position.entries - 1, until: position.entries).first == revision
  }
}
