import HealthBeatModel

/// A row of the `setting_revision` table.
struct SettingRow {
  /// The table's columns, in its order.
  enum Column: Int32, TableColumn {
    case sequence, key, value, clock, device, parentClock, parentDevice, checksum
  }

  var revision: SettingRevision

  /// The value of each column, in the table's order. SQLite chooses the sequence number.
  var values: [SQLValue] {
    Column.allCases.map { column in
      switch column {
      case .sequence: .null
      case .key: SQLValue(revision.key)
      case .value: SQLValue(revision.value)
      case .clock: SQLValue(revision.stamp.clock)
      case .device: SQLValue(revision.stamp.device)
      case .parentClock: SQLValue(revision.parent?.clock)
      case .parentDevice: SQLValue(revision.parent?.device)
      case .checksum: SQLValue(revision.checksum)
      }
    }
  }
}

extension SettingRow {
  /// Returns nil if the row is damaged.
  init?(_ row: some SQLRow) {
    func integer(_ column: Column) -> Int64? { row.integer(at: column.rawValue) }

    let parent = Stamp(storedClock: integer(.parentClock), device: integer(.parentDevice))
    guard let key = row.text(at: Column.key.rawValue),
      let stamp = Stamp(storedClock: integer(.clock), device: integer(.device)),
      stamp.isValid(after: parent)
    else { return nil }
    let value = row.text(at: Column.value.rawValue)
    self.init(revision: SettingRevision(key: key, value: value, stamp: stamp, parent: parent))
    guard revision.checksum == integer(.checksum) else { return nil }
  }
}
