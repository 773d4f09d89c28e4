import HealthBeatModel

/// The records of a diary in memory. Each is parsed once, when its revision is first read.
struct RecordCache {
  /// The records as the diary shows them.
  private(set) var records = Records()
  /// Every record in the diary, in the order of their creation.
  private var parsed: [ParsedRecord] = []

  /// Reads and checks the whole table.
  mutating func readAll(from database: Database) throws {
    var all: [ParsedRecord] = []
    try database.recordTable.forEachShownRevision { all.append(ParsedRecord($0.item)) }
    parsed = all
    sort()
  }

  /// Applies the revisions that follow a sequence number.
  mutating func patch(from database: Database, after sequence: Int64) throws {
    let changes = try database.recordTable.changes(after: sequence)
    guard !changes.ids.isEmpty else { return }
    parsed.removeAll { changes.ids.contains($0.id) }
    parsed += changes.items.map(ParsedRecord.init)
    sort()
  }

  /// Brings `records` up to date, after the records or the weigh-ins have changed.
  mutating func arrange(beside history: History, in database: Database) throws {
    records = try Records(parsed, beside: history, lastMomentOfDeleted: database.lastMoment)
  }

  private mutating func sort() {
    parsed.sort { ($0.created, $0.id.bits) < ($1.created, $1.id.bits) }
  }
}
