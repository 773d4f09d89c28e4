/// One number and the unit word after it, as people type them. `12st 11,5 LB` holds two.
package struct TypedQuantity: Equatable {
  /// The number in millionths.
  package var millionths: Int
  /// Lower case, without dots. Empty for a bare number.
  package var word = ""
  package var hasDecimalMark = false

  package var thousandths: Int { (millionths + (millionths < 0 ? -500 : 500)) / 1000 }

  /// Splits text into quantities. A comma and a point are both decimal marks.
  package static func scan(_ text: String) throws(InputError) -> [TypedQuantity] {
    guard text.utf8.count <= 200 else { throw .notANumber }
    var rest = text.lowercased().unicodeScalars.compactMap(plainForm)[...].drop { $0 == " " }
    guard !rest.isEmpty else { throw .empty }
    var quantities: [TypedQuantity] = []
    while !rest.isEmpty {
      var quantity = try number(from: &rest, signed: quantities.isEmpty)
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

  private static func number(
    from rest: inout ArraySlice<Unicode.Scalar>, signed: Bool
  ) throws(InputError) -> TypedQuantity {
    let sign = signed && rest.first == "-" ? -1 : 1
    if signed, rest.first == "-" || rest.first == "+" { rest.removeFirst() }
    var (whole, fraction, place, digits, hasMark) = (0, 0, 100_000, 0, false)
    while let next = rest.first, isDigit(next) || next == "." || next == "," {
      rest.removeFirst()
      guard isDigit(next) else {
        if hasMark { throw .notANumber }
        hasMark = true
        continue
      }
      let digit = Int(next.value - 48)
      digits += 1
      if hasMark {
        fraction += digit * place
        place /= 10
      } else {
        whole = min(whole * 10 + digit, 1_000_000_000)  // Far out of every range, yet no overflow.
      }
    }
    guard digits > 0 else { throw .notANumber }
    return TypedQuantity(millionths: sign * (whole * 1_000_000 + fraction), hasDecimalMark: hasMark)
  }

  private static func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }

  private static func isWordPart(_ scalar: Unicode.Scalar) -> Bool {
    scalar.properties.isAlphabetic || "%#'\"㎏㎝".unicodeScalars.contains(scalar)
  }

  /// Maps any script's digits, full-width forms and typographic marks to ASCII, and drops
  /// invisible direction marks.
  package static func plainForm(_ scalar: Unicode.Scalar) -> Unicode.Scalar? {
    switch scalar.value {
    case 0x21..<0x7F: return scalar
    case 0xFF01...0xFF5E: return Unicode.Scalar(scalar.value - 0xFEE0)
    case 0x066B, 0x00B7, 0x3002, 0x3001: return "."
    case 0x2212: return "-"
    case 0x2019, 0x2032: return "'"
    case 0x201D, 0x2033: return "\""
    default:
      let properties = scalar.properties
      if properties.isWhitespace { return " " }
      if properties.generalCategory == .format { return nil }
      guard properties.numericType == .decimal, let digit = properties.numericValue else {
        return scalar
      }
      return Unicode.Scalar(48 + UInt8(digit))
    }
  }
}
