import HealthBeatModel

// SQLite checks a file's structure and not its values, so each row has a checksum of its own.
// Stored diaries depend on the method and on the order of the fields. Neither may ever change.

/// Computes the 31-bit checksum that docs/reference/diary-format.md spells out.
private struct Checksum {
  private var state: UInt64 = 0

  var value: Int64 { Int64(state >> 33) }

  mutating func add(_ number: Int64?) {
    state = (state ^ UInt64(bitPattern: number ?? .min)) &* 0x9E37_79B9_7F4A_7C15
    state ^= state >> 32
  }

  mutating func add(_ truth: Bool) { add(truth ? 1 : 0) }

  mutating func add(stamp: Stamp?) {
    add(stamp?.clock)
    add(stamp?.device)
  }

  /// Only the text before the first NUL is added, because reading a row stops there too.
  mutating func add(text: String?) {
    guard let text else { return add(nil) }
    for byte in text.utf8 {
      guard byte != 0 else { break }
      add(Int64(byte))
    }
    add(0)
  }
}

extension EntryFields {
  var checksum: Int64 {
    var checksum = Checksum()
    checksum.add(entryID)
    checksum.add(stamp: created)
    checksum.add(day)
    checksum.add(second)
    checksum.add(utcOffset)
    checksum.add(weight)
    checksum.add(isInPounds)
    checksum.add(bodyFat)
    checksum.add(text: note)
    checksum.add(stamp: stamp)
    checksum.add(stamp: parent)
    checksum.add(isDeletion)
    return checksum.value
  }
}

extension SettingRevision {
  var checksum: Int64 {
    var checksum = Checksum()
    checksum.add(text: key)
    checksum.add(text: value)
    checksum.add(stamp: stamp)
    checksum.add(stamp: parent)
    return checksum.value
  }
}

extension RecordFields {
  var checksum: Int64 {
    var checksum = Checksum()
    checksum.add(recordID)
    checksum.add(stamp: created)
    checksum.add(text: kind)
    checksum.add(text: body)
    checksum.add(stamp: stamp)
    checksum.add(stamp: parent)
    checksum.add(isDeletion)
    return checksum.value
  }
}
