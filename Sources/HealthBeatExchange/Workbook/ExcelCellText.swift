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
    return text
  }

  private mutating func setInside(_ isInside: Bool, _ tag: XMLTag) {
    switch tag {
    case "v", "t": isInValue = isInside
    case "rPh": isInPronunciation = isInside
    default: break
    }
  }
}
