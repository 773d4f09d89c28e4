/// A line of a sync file: values with tabs between them. `\N` is NULL, and a backslash escapes
/// itself, a tab and the ends of lines.
struct SyncLine: Columns {
  private static let tab: UInt8 = 9
  private static let backslash: UInt8 = 92
  private static let null = Array("\\N".utf8)
  /// Each byte that is escaped, with the letter that stands for it.
  private static let escapes: [(byte: UInt8, letter: UInt8)] = [
    (tab, UInt8(ascii: "t")), (10, UInt8(ascii: "n")), (13, UInt8(ascii: "r")),
    (backslash, backslash),
  ]

  private let values: [SQLValue]

  /// Appends a line to `bytes`.
  static func write(_ kind: String, _ values: [SQLValue], to bytes: inout [UInt8]) {
    bytes += kind.utf8
    for value in values {
      bytes.append(tab)
      switch value {
      case .null: bytes += null
      case .integer(let number): bytes += String(number).utf8
      case .text(let text):
        for byte in text.utf8 {
          if let escape = escapes.first(where: { $0.byte == byte }) {
            bytes += [backslash, escape.letter]
          } else {
            bytes.append(byte)
          }
        }
      }
    }
    bytes.append(10)
  }

  /// Reads a line of one kind. `shape` has a letter for each value: `i` for an integer and `t` for
  /// text, in capitals where it may not be NULL.
  init?(_ line: ArraySlice<UInt8>, kind: String, shape: String) {
    guard line.starts(with: kind.utf8) else { return nil }
    var (rest, values) = (line.dropFirst(kind.utf8.count), [SQLValue]())
    values.reserveCapacity(shape.utf8.count)
    for letter in shape.utf8 {
      guard rest.popFirst() == Self.tab else { return nil }
      let field = rest.prefix { $0 != Self.tab }
      guard let value = Self.value(field, letter: Unicode.Scalar(letter)) else { return nil }
      values.append(value)
      rest = rest[field.endIndex...]
    }
    guard rest.isEmpty else { return nil }
    self.values = values
  }

  func isNull(_ column: Int32) -> Bool {
    if case .null = values[Int(column)] { true } else { false }
  }

  func int64(_ column: Int32) -> Int64 {
    if case .integer(let number) = values[Int(column)] { number } else { 0 }
  }

  func text(_ column: Int32) -> String? {
    if case .text(let text) = values[Int(column)] { text } else { nil }
  }

  private static func value(_ field: ArraySlice<UInt8>, letter: Unicode.Scalar) -> SQLValue? {
    if field.elementsEqual(null) { return letter == "i" || letter == "t" ? .null : nil }
    if letter == "i" || letter == "I" {
      return Int64(String(decoding: field, as: UTF8.self)).map(SQLValue.integer)
    }
    var (rest, text) = (field, [UInt8]())
    while let byte = rest.popFirst() {
      let letter = byte == backslash ? rest.popFirst() : nil
      let meant = byte == backslash ? escapes.first { $0.letter == letter }?.byte : byte
      guard let meant, meant != 0 else { return nil }
      text.append(meant)
    }
    return .text(String(decoding: text, as: UTF8.self))
  }
}
