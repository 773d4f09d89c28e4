import HealthBeatModel

/// How far a diary has been read. Revisions are only ever added, so whatever follows the bookmark
/// is all that is new, unless another file has taken the diary's place.
struct Bookmark: Equatable {
  private(set) var position = DiaryPosition()
  /// The last revision of an entry at that position. If it differs later, the file was replaced.
  private var lastRevision: Revision?

  /// The start of every diary.
  init() {}

  init(endOf database: Database) throws {
    position = try database.position()
    lastRevision = try revision(in: database)
  }

  /// Whether the diary still has what it had up to here.
  func isValid(in database: Database) throws -> Bool {
    try database.position().isAtOrAfter(position) && revision(in: database) == lastRevision
  }

  private func revision(in database: Database) throws -> Revision? {
    try database.entryTable.revisions(after: position.entries - 1, until: position.entries).first
  }
}
