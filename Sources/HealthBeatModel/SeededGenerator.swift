/// A small random generator that gives the same numbers for the same seed. The method and its
/// constants are those of SplitMix64.
package struct SeededGenerator: RandomNumberGenerator, Sendable {
  private var state: UInt64

  package init(seed: UInt64) { state = seed }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let mixedTwice = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixedTwice ^ mixedTwice >> 31
  }
}
