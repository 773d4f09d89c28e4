/// How text is written between tabs, in a sync line and in a record's fields.
enum EscapedText {
  static let tab = UInt8(ascii: "\t")
  static let lineFeed = UInt8(ascii: "\n")
  static let backslash = UInt8(ascii: "\\")
  /// Each byte that is escaped, with the letter that stands for it after a backslash.
  private static let escapes: [(byte: UInt8, letter: UInt8)] = [
    (tab, UInt8(ascii: "t")),
    (lineFeed, UInt8(ascii: "n")),
    (UInt8(ascii: "\r"), UInt8(ascii: "r")),
    (backslash, backslash),
  ]

  static func write(_ text: String, to bytes: inout [UInt8]) {
    for byte in text.utf8 {
      if let escape = escapes.first(where: { $0.byte == byte }) {
        bytes += [backslash, escape.letter]
      } else {
        bytes.append(byte)
      }
    }
  }

  /// Returns nil for an unknown escape or a NUL, which no release writes.
  static func read<Bytes: Collection<UInt8>>(_ escaped: Bytes) -> String? {
    guard escaped.contains(where: { $0 == backslash || $0 == 0 }) else {
      return String(decoding: escaped, as: UTF8.self)
    }
    var rest = escaped[...]
    var text: [UInt8] = []
    while var byte = rest.popFirst() {
      if byte == backslash {
        let letter = rest.popFirst()
        guard let escape = escapes.first(where: { $0.letter == letter }) else { return nil }
        byte = escape.byte
      }
      guard byte != 0 else { return nil }
      text.append(byte)
    }
    return String(decoding: text, as: UTF8.self)
  }
}
