/// Names a record on every computer, for good. It is written as an `EntryID` is.
package struct RecordID: Hashable, Sendable, LosslessStringConvertible {
  package let bits: Int64

  package init(bits: Int64) { self.bits = bits }

  /// A new id for something typed. Its top bit is clear, and that of a derived id is set.
  package static func random(using generator: inout some RandomNumberGenerator) -> RecordID {
    RecordID(bits: EntryID.random(using: &generator).bits)
  }

  /// An id that every computer derives alike from the same text, such as an imported row's values.
  /// It is the text's 64-bit FNV-1a hash with the top bit set. Stored diaries depend on this.
  package init(derivedFrom text: String) {
    let offsetBasis: UInt64 = 0xCBF2_9CE4_8422_2325
    let prime: UInt64 = 0x100_0000_01B3
    let hash = text.utf8.reduce(offsetBasis) { ($0 ^ UInt64($1)) &* prime }
    bits = Int64(bitPattern: hash) | .min
  }

  package init?(_ text: String) {
    guard let id = EntryID(text) else { return nil }
    bits = id.bits
  }

  /// Whether the id was derived, as an import's is, and so is not that of something typed.
  package var isDerived: Bool { bits < 0 }

  package var description: String { EntryID(bits: bits).description }
}
