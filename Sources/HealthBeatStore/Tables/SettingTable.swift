import HealthBeatModel

/// The revisions of settings in one diary. Use it within a transaction.
///
/// The table is small, so every read goes through all of it and throws if any row is damaged.
struct SettingTable {
  private static let select = SettingRow.Column.select(from: "setting_revision")
  private static let insert = SettingRow.Column.insert(into: "setting_revision")

  let database: Database

  /// The sequence number of the last row. Rows are never removed, so it is also their count.
  func lastSequence() throws -> Int64 {
    try database.integer("SELECT max(sequence) FROM setting_revision")
  }

  /// Returns revisions in the order in which they reached this diary.
  func revisions(after: Int64 = 0, until: Int64 = .max) throws -> [SettingRevision] {
    var revisions: [SettingRevision] = []
    var rowCount: Int64 = 0
    try database.forEachRow(Self.select + "ORDER BY sequence") { sqlRow in
      rowCount += 1
      let sequence = sqlRow.integer(at: SettingRow.Column.sequence.rawValue)
      guard let row = SettingRow(sqlRow), sequence == rowCount else { throw database.damage }
      if rowCount > after, rowCount <= until { revisions.append(row.revision) }
    }
    return revisions
  }

  func lineage(of key: String) throws -> Lineage<SettingRevision> {
    Lineage(try revisions().filter { $0.key == key })
  }

  func settings() throws -> Settings { Settings(try revisions()) }

  func append(_ revisions: [SettingRevision]) throws {
    for revision in revisions {
      try database.run(Self.insert, SettingRow(revision: revision).values)
    }
  }
}

extension Settings {
  /// Takes the latest revision of each setting that this release knows.
  init(_ revisions: [SettingRevision]) {
    self.init()
    for revision in revisions.sorted() {
      if let key = Key(rawValue: revision.key) { self[key] = revision.value }
    }
  }
}
