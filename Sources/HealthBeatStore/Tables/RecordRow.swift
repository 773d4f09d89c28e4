import HealthBeatModel

/// A row of the `record_revision` table.
struct RecordRow: RevisionRow {
  /// The table's columns, in its order.
  enum Column: Int32, TableColumn {
    case sequence, record, createdClock, createdDevice, kind, fields
    case clock, device, parentClock, parentDevice, deleted
    case checksum, shown
  }

  static let sql = RevisionSQL(
    table: "record_revision", columns: Column.self, id: "record", index: "record_lineage")

  var revision: RecordRevision
  var isShown: Bool

  var values: [SQLValue] {
    let stored = RecordFields(revision)
    return Column.allCases.map { column in
      switch column {
      case .sequence: .null
      case .record: SQLValue(stored.recordID)
      case .createdClock: SQLValue(stored.created.clock)
      case .createdDevice: SQLValue(stored.created.device)
      case .kind: SQLValue(stored.kind)
      case .fields: SQLValue(stored.body)
      case .clock: SQLValue(stored.stamp.clock)
      case .device: SQLValue(stored.stamp.device)
      case .parentClock: SQLValue(stored.parent?.clock)
      case .parentDevice: SQLValue(stored.parent?.device)
      case .deleted: SQLValue(stored.isDeletion)
      case .checksum: SQLValue(stored.checksum)
      case .shown: SQLValue(isShown)
      }
    }
  }
}

extension RecordRow {
  init?(_ row: some SQLRow) {
    func optional(_ column: Column) -> Int64? { row.integer(at: column.rawValue) }
    func required(_ column: Column) -> Int64 { optional(column) ?? 0 }

    guard let kind = row.text(at: Column.kind.rawValue),
      let body = row.text(at: Column.fields.rawValue)
    else { return nil }
    let stored = RecordFields(
      recordID: required(.record),
      created: Stamp(clock: required(.createdClock), device: required(.createdDevice)),
      kind: kind,
      body: body,
      stamp: Stamp(clock: required(.clock), device: required(.device)),
      parent: Stamp(storedClock: optional(.parentClock), device: optional(.parentDevice)),
      isDeletion: required(.deleted) != 0)
    guard stored.checksum == optional(.checksum), let revision = stored.revision else { return nil }
    self.init(revision: revision, isShown: required(.shown) != 0)
  }
}
