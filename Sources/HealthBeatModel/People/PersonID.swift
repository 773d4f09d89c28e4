/// Names a person on one computer. Folders are named after it, and never after a person's name.
package struct PersonID: Hashable, Sendable, LosslessStringConvertible {
  /// The person whose diary is at the paths that release 1.0 used.
  package static let first = PersonID(bits: 0)

  private static let firstText = "first"
  /// Each of these has 16 hexadecimal digits.
  private static let randomBits = 1 << 60...UInt64.max

  private let bits: UInt64

  private init(bits: UInt64) { self.bits = bits }

  package static func random() -> PersonID { PersonID(bits: .random(in: randomBits)) }

  /// Reads exactly what `description` gives, so that one person never has two folders.
  package init?(_ text: String) {
    bits = UInt64(text, radix: 16).flatMap { Self.randomBits.contains($0) ? $0 : nil } ?? 0
    guard description == text else { return nil }
  }

  package var description: String { self == .first ? Self.firstText : String(bits, radix: 16) }
}
