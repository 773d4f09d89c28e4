/// Gathers the text of one cell or shared string of an .xlsx file, from the XML events within it.
///
/// The text is in `v` and `t` elements. A formula is outside those, and is left out. So is an `rPh`
/// element, which tells how Japanese text is pronounced.
struct ExcelCellText {
  private var text = ""
  private var isInValue = false
  private var isInPronunciation = false

  mutating func start(_ tag: XMLTag) { setInside(true, tag) }

  mutating func end(_ tag: XMLTag) { setInside(false, tag) }

  mutating func append(_ piece: String) throws {
    if isInValue, !isInPronunciation { try text.appendWithinLimit(piece) }
  }

  /// Returns the text so far, and starts again with none.
  mutating func take() -> String {
    defer { text = "" }
    return text.utf8.contains(UInt8(ascii: "_")) ? Self.withoutEscapes(text) : text
  }

  /// Excel writes a character that XML would not keep as its code, like `_x000D_`.
  private static func withoutEscapes(_ text: String) -> String {
    let codeLength = 4
    var result = String.UnicodeScalarView()
    var rest = text.unicodeScalars[...]
    while let next = rest.popFirst() {
      let code = rest.dropFirst().prefix(codeLength)
      if next == "_", rest.first == "x", rest[code.endIndex...].first == "_",
        let scalar = UInt32(String(code), radix: 16).flatMap(Unicode.Scalar.init)
      {
        result.append(scalar)
        rest = rest[code.endIndex...].dropFirst()
      } else {
        result.append(next)
      }
    }
    return String(result)
  }

  private mutating func setInside(_ isInside: Bool, _ tag: XMLTag) {
    switch tag {
    case "v", "t": isInValue = isInside
    case "rPh": isInPronunciation = isInside
    default: break
    }
  }
}
