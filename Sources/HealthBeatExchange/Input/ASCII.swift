/// The ASCII characters that give files their structure.
extension UInt8 {
  static let tab = UInt8(ascii: "\t")
  static let lineFeed = UInt8(ascii: "\n")
  static let carriageReturn = UInt8(ascii: "\r")
  static let space = UInt8(ascii: " ")
  static let quote = UInt8(ascii: "\"")
  static let backslash = UInt8(ascii: "\\")
  static let comma = UInt8(ascii: ",")
  static let point = UInt8(ascii: ".")
  static let colon = UInt8(ascii: ":")
  static let plus = UInt8(ascii: "+")
  static let minus = UInt8(ascii: "-")

  var isASCII: Bool { self < 0x80 }
  var isDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }
  var isUppercase: Bool { self >= UInt8(ascii: "A") && self <= UInt8(ascii: "Z") }
  var isLowercase: Bool { self >= UInt8(ascii: "a") && self <= UInt8(ascii: "z") }
  var isLetter: Bool { isLowercase || isUppercase }
  /// Whether this is an ASCII letter, digit or punctuation mark.
  var isVisibleASCII: Bool { self > .space && self <= UInt8(ascii: "~") }
  var isLineEnd: Bool { self == .lineFeed || self == .carriageReturn }
  var isWhitespace: Bool { self == .space || self == .tab || isLineEnd }

  /// The number that a digit stands for.
  var digitValue: Int { Int(self) - Int(UInt8(ascii: "0")) }
  /// The lower-case form of an ASCII letter. Any other byte stays as it is.
  var lowercased: UInt8 { isUppercase ? self - UInt8(ascii: "A") + UInt8(ascii: "a") : self }
}

extension [UInt8] {
  /// How often a byte occurs. The loop has no branch, so that the compiler can vectorise it.
  func occurrences(of wanted: UInt8) -> Int {
    withUnsafeBufferPointer { bytes in
      var count = 0
      var index = 0
      while index < bytes.count {
        count &+= bytes[index] == wanted ? 1 : 0
        index &+= 1
      }
      return count
    }
  }

  /// Whether the byte at `index` is the last one of a line end, which is LF, CRLF or a lone CR.
  func endsLine(at index: Int) -> Bool {
    guard self[index] == .carriageReturn else { return self[index] == .lineFeed }
    return index + 1 == count || self[index + 1] != .lineFeed
  }
}

extension ArraySlice<UInt8> {
  /// Returns the index at which some text first occurs in these bytes.
  func firstIndex(ofText text: String) -> Int? {
    let wanted = Array(text.utf8)
    let firstByte = wanted.first
    return indices.first { self[$0] == firstByte && self[$0...].starts(with: wanted) }
  }

  func contains(text: String) -> Bool { firstIndex(ofText: text) != nil }
}
