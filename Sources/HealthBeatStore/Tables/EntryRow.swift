import HealthBeatModel

/// A row of the `entry_revision` table.
struct EntryRow: RevisionRow {
  /// The table's columns, in its order.
  enum Column: Int32, TableColumn {
    case sequence, entry, createdClock, createdDevice
    case day, second, utcOffset, weight, inPounds, bodyFat, note
    case clock, device, parentClock, parentDevice, deleted
    case checksum, shown
  }

  static let sql = RevisionSQL(
    table: "entry_revision", columns: Column.self, id: "entry", index: "lineage")

  var revision: Revision
  var isShown: Bool

  var values: [SQLValue] {
    let fields = EntryFields(revision)
    return Column.allCases.map { column in
      switch column {
      case .sequence: .null
      case .entry: SQLValue(fields.entryID)
      case .createdClock: SQLValue(fields.created.clock)
      case .createdDevice: SQLValue(fields.created.device)
      case .day: SQLValue(fields.day)
      case .second: SQLValue(fields.second)
      case .utcOffset: SQLValue(fields.utcOffset)
      case .weight: SQLValue(fields.weight)
      case .inPounds: SQLValue(fields.isInPounds)
      case .bodyFat: SQLValue(fields.bodyFat)
      case .note: SQLValue(fields.note)
      case .clock: SQLValue(fields.stamp.clock)
      case .device: SQLValue(fields.stamp.device)
      case .parentClock: SQLValue(fields.parent?.clock)
      case .parentDevice: SQLValue(fields.parent?.device)
      case .deleted: SQLValue(fields.isDeletion)
      case .checksum: SQLValue(fields.checksum)
      case .shown: SQLValue(isShown)
      }
    }
  }
}

extension EntryRow {
  init?(_ row: some SQLRow) {
    func optional(_ column: Column) -> Int64? { row.integer(at: column.rawValue) }
    func required(_ column: Column) -> Int64 { optional(column) ?? 0 }

    let fields = EntryFields(
      entryID: required(.entry),
      created: Stamp(clock: required(.createdClock), device: required(.createdDevice)),
      day: required(.day),
      second: optional(.second),
      utcOffset: optional(.utcOffset),
      weight: required(.weight),
      isInPounds: required(.inPounds) != 0,
      bodyFat: optional(.bodyFat),
      note: row.text(at: Column.note.rawValue),
      stamp: Stamp(clock: required(.clock), device: required(.device)),
      parent: Stamp(storedClock: optional(.parentClock), device: optional(.parentDevice)),
      isDeletion: required(.deleted) != 0)
    guard fields.checksum == optional(.checksum), let revision = fields.revision else { return nil }
    self.init(revision: revision, isShown: required(.shown) != 0)
  }
}
