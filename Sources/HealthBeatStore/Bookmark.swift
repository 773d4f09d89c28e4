import HealthBeatModel

/// How far a diary has been read. Revisions are only ever added, so whatever follows the bookmark
/// is all that is new, unless another file has taken the diary's place.
struct Bookmark: Equatable {
  private(set) var position = DiaryPosition()
  /// The last revisions at that position. If one differs later, the file was replaced.
  private var lastEntry: Revision?
  private var lastRecord: RecordRevision?

  /// The start of every diary.
  init() {}

  init(endOf database: Database) throws { try self.init(at: database.position(), in: database) }

  private init(at position: DiaryPosition, in database: Database) throws {
    self.position = position
    lastEntry = try database.entryTable.revision(at: position.entries)
    lastRecord = try database.recordTable.revision(at: position.records)
  }

  /// Whether the diary still has what it had up to here.
  func isValid(in database: Database) throws -> Bool {
    try database.position().isAtOrAfter(position) && Bookmark(at: position, in: database) == self
  }
}

extension RevisionTable {
  fileprivate func revision(at sequence: Int64) throws -> Stored? {
    try revisions(after: sequence - 1, until: sequence).first
  }
}
