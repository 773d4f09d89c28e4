/// Finds the line on which each array and object of a valid JSON document starts, which SQLite does
/// not tell.
struct JSONLocator {
  private let text: [UInt8]
  private var position = 0
  private var line = 1

  init(_ text: [UInt8]) { self.text = text }

  var fractionPassed: Double { Double(position) / Double(max(1, text.count)) }

  /// Moves past the next opening brace or bracket that is not within a string, and returns its line.
  mutating func lineOfNextContainer() -> Int {
    var isInString = false
    while position < text.count {
      let byte = text[position]
      if text.endsLine(at: position) { line += 1 }
      position += byte == .backslash ? 2 : 1
      if byte == .quote { isInString.toggle() }
      if byte == UInt8(ascii: "{") || byte == UInt8(ascii: "["), !isInString { break }
    }
    return line
  }
}
