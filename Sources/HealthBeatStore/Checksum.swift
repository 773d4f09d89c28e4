import HealthBeatModel

// SQLite checks a file's structure and not its values. A checksum on each row keeps a value that
// has rotted out of snapshots, other devices and recovered diaries.

extension [SQLValue] {
  var withChecksum: [SQLValue] { self + [SQLValue(checksum)] }

  /// Stored diaries depend on this, and docs/diary-format.md spells it out.
  fileprivate var checksum: Int64 {
    var state: UInt64 = 0
    func mix(_ word: Int64) {
      state = (state ^ UInt64(bitPattern: word)) &* 0x9E37_79B9_7F4A_7C15
      state ^= state >> 32
    }
    for value in self {
      switch value {
      case .null: mix(.min)
      case .integer(let number): mix(number)
      case .text(let text):
        for byte in text.utf8.prefix(while: { $0 != 0 }) { mix(Int64(byte)) }
        mix(0)
      }
    }
    return Int64(state >> 33)
  }
}

extension Row {
  func intactRevision() -> Revision? { revision().flatMap { isIntact($0.columns) ? $0 : nil } }

  func intactSettingRevision() -> SettingRevision? {
    settingRevision().flatMap { isIntact($0.columns) ? $0 : nil }
  }

  /// The checksum is in the column after the values.
  private func isIntact(_ values: [SQLValue]) -> Bool {
    values.checksum == int64(Int32(values.count))
  }
}
