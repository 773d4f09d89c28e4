/// One number and the unit word after it, as people type them. `12st 11,5 LB` holds two.
package struct TypedQuantity: Equatable {
  /// The number 1, in millionths.
  static let one = 1_000_000
  static let longestTextBytes = 200
  /// Larger numbers are read as this, which is out of every range and yet cannot overflow.
  private static let largestWhole = 1_000_000_000

  /// The number in millionths.
  package var millionths: Int
  /// The unit in lower case, without dots. It is empty for a bare number.
  package var word = ""
  package var hasDecimalMark = false
  /// How many digits follow the decimal mark.
  var decimalCount = 0

  /// The number rounded to thousandths, with halves away from zero.
  package var thousandths: Int { (millionths + (millionths < 0 ? -500 : 500)) / 1000 }

  /// Splits text into one or more quantities. A comma and a point are both decimal marks.
  package static func scan(_ text: String) throws(InputError) -> [TypedQuantity] {
    guard text.utf8.count <= longestTextBytes else { throw .notANumber }
    var rest = text.lowercased().unicodeScalars.compactMap(plainForm)[...].drop { $0 == " " }
    guard !rest.isEmpty else { throw .empty }
    var quantities: [TypedQuantity] = []
    while !rest.isEmpty {
      var quantity = try takeNumber(from: &rest, allowingSign: quantities.isEmpty)
      rest = rest.drop { $0 == " " }
      while let next = rest.first, isWordPart(next) || (next == "." && !quantity.word.isEmpty) {
        if next != "." { quantity.word.unicodeScalars.append(next) }
        rest.removeFirst()
      }
      if quantity.word == "e", let next = rest.first, isDigit(next) || next == "+" || next == "-" {
        throw .exponent
      }
      rest = rest.drop { $0 == " " || ($0 == "," && !quantity.word.isEmpty) }
      quantities.append(quantity)
    }
    return quantities
  }

  /// Removes a number from the start of `rest`, and returns it.
  private static func takeNumber(from rest: inout ArraySlice<Unicode.Scalar>, allowingSign: Bool)
    throws(InputError) -> TypedQuantity
  {
    let sign = allowingSign && rest.first == "-" ? -1 : 1
    if allowingSign, rest.first == "-" || rest.first == "+" { rest.removeFirst() }
    var quantity = TypedQuantity(millionths: 0)
    var whole = 0
    var fractionMillionths = 0
    var placeValue = one / 10
    var hasDigit = false
    while let next = rest.first, isDigit(next) || next == "." || next == "," {
      rest.removeFirst()
      guard isDigit(next) else {
        if quantity.hasDecimalMark { throw .notANumber }
        quantity.hasDecimalMark = true
        continue
      }
      let digit = Int(UInt8(ascii: next) - UInt8(ascii: "0"))
      hasDigit = true
      if quantity.hasDecimalMark {
        fractionMillionths += digit * placeValue
        placeValue /= 10
        quantity.decimalCount += 1
      } else {
        whole = min(whole * 10 + digit, largestWhole)
      }
    }
    guard hasDigit else { throw .notANumber }
    quantity.millionths = sign * (whole * one + fractionMillionths)
    return quantity
  }

  static func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }

  private static func isWordPart(_ scalar: Unicode.Scalar) -> Bool {
    scalar.properties.isAlphabetic || "%#'\"㎏㎝".unicodeScalars.contains(scalar)
  }

  /// Maps any script's digits, full-width forms and typographic marks to ASCII. Returns nil for an
  /// invisible character, such as a direction mark.
  package static func plainForm(_ scalar: Unicode.Scalar) -> Unicode.Scalar? {
    let fullWidthOffset: UInt32 = 0xFEE0
    switch scalar.value {
    case 0x20..<0x7F: return scalar  // Printable ASCII.
    case 0xFF01...0xFF5E: return Unicode.Scalar(scalar.value - fullWidthOffset)
    case 0x066B, 0x00B7: return "."  // The Arabic decimal separator and the middle dot.
    case 0x3002, 0x3001: return "."  // The ideographic full stop and comma.
    case 0x2212: return "-"  // The minus sign.
    case 0x2019, 0x2032: return "'"  // The closing single quote and the prime.
    case 0x201D, 0x2033: return "\""  // The closing double quote and the double prime.
    default:
      let properties = scalar.properties
      if properties.isWhitespace { return " " }
      if properties.generalCategory == .format { return nil }
      guard properties.numericType == .decimal, let digit = properties.numericValue else {
        return scalar
      }
      return Unicode.Scalar(UInt8(ascii: "0") + UInt8(digit))
    }
  }
}
