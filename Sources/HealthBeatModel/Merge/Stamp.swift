/// When and where a revision was made: a hybrid logical clock, with the device to break ties.
public struct Stamp: Hashable, Comparable, Sendable {
  /// Microseconds since 1970, or later where that was needed to follow a known stamp.
  public let clock: Int64
  public let device: Int64

  public init(clock: Int64, device: Int64) {
    self.clock = clock
    self.device = device
  }

  public static func < (left: Stamp, right: Stamp) -> Bool {
    (left.clock, left.device) < (right.clock, right.device)
  }
}

// Version 1 of the stored formats has no field for why a revision was made, and release 1.0 rejects
// a file with any new one. The stamp says it instead, in ways that 1.0 stores and relays unchanged.
extension Stamp {
  /// The clocks that a stored stamp may have. No computer's clock comes near the end, and counting
  /// on from there cannot overflow.
  package static let validClocks: Range<Int64> = 0..<1 << 62

  /// The earliest clock of a change that a person made. It falls in September 2005.
  package static let earliestOrdinaryClock: Int64 = 1 << 50

  /// Whether the revision was copied from a file by an import or a restore. Its clock is
  /// backdated to before that of any change by a person, so it overrides nothing on another device.
  package var isFromFile: Bool { clock < Self.earliestOrdinaryClock }

  /// Whether the revision is a reading as a scale gave it. Such a revision has the earliest ordinary
  /// clock itself, which `StampClock` never hands out.
  package var isFromScale: Bool { clock == Self.earliestOrdinaryClock }

  /// The clock that a copy of this revision has. It tells which revision the copy was made from.
  package var clockOfCopy: Int64 { clock % Self.earliestOrdinaryClock }

  /// Whether the revision is a withdrawal: a removal that only takes back its parent, as undoing an
  /// import does. It does not ask to delete the same entry where another device added it
  /// separately. A withdrawal's stamp has its device's id negated.
  package var isWithdrawal: Bool { device < 0 }

  /// Whether a person made the revision, by typing, by deleting, or by undoing one of those.
  var isPersonsChange: Bool { !isFromFile && !isWithdrawal }

  /// The same stamp, marked as a withdrawal's.
  package var asWithdrawal: Stamp { Stamp(clock: clock, device: -author) }

  /// The id of the device that made the revision.
  package var author: Int64 { device < 0 ? 0 &- device : device }

  /// The number that a repair of this revision has in place of a device's id. A repair is a
  /// revision that a merge adds and no person made. Every device computes the same number, and it
  /// is below every real id.
  func deviceIDOfRepair(isDeletion: Bool) -> Int64 {
    var hash: UInt64 = isDeletion ? 1 : 2
    for word in [clock, device] {
      hash = (hash ^ UInt64(bitPattern: word)) &* 0x9E37_79B9_7F4A_7C15
      hash ^= hash >> 32
    }
    return Int64(hash >> 5)
  }
}
