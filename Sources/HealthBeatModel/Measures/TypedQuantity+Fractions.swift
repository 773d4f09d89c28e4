extension TypedQuantity {
  /// A tape measure is divided in these. With any other, such as in `7/10` or `120/80`, a slash
  /// probably means something else.
  private static let denominators: Set = [2, 4, 8, 16, 32]

  /// Scans text whose last number may end in a fraction: `36 1/2 in`, `36-1/2` or `2' 3½"`.
  static func scan(withFractions text: String) throws(InputError) -> [TypedQuantity] {
    guard text.utf8.count <= longestTextBytes else { throw .notANumber }
    let scalars = text.unicodeScalars.compactMap(plainForm)
    guard let fraction = Fraction(in: scalars) else { return try scan(text) }
    var before = scalars[..<fraction.place.lowerBound]
    while before.last == " " { before.removeLast() }
    if before.last == "-", before.dropLast().last.map(isDigit) == true { before.removeLast() }
    let decimals = "." + padded(fraction.millionths, to: 6)
    let number = before.last.map(isDigit) == true ? decimals : " 0" + decimals
    let after = scalars[fraction.place.upperBound...]
    guard after.first.map(isDigit) != true else { throw .notANumber }
    return try scan(String(String.UnicodeScalarView(before + number.unicodeScalars + after)))
  }

  /// The first fraction in a text. It is below one.
  private struct Fraction {
    let place: Range<Int>
    let millionths: Int

    init?(in scalars: [Unicode.Scalar]) {
      if let index = scalars.firstIndex(where: Self.isFractionCharacter),
        let value = scalars[index].properties.numericValue
      {
        place = index..<index + 1
        millionths = Int((value * Double(one)).rounded())
        return
      }
      guard let slash = scalars.firstIndex(where: { $0 == "/" || $0 == "⁄" }) else { return nil }
      let start = scalars[..<slash].lastIndex { !isDigit($0) }.map { $0 + 1 } ?? 0
      let end = scalars[(slash + 1)...].firstIndex { !isDigit($0) } ?? scalars.count
      guard let numerator = digitsValue(scalars[start..<slash].map(UInt8.init(ascii:))),
        let denominator = digitsValue(scalars[slash + 1..<end].map(UInt8.init(ascii:))),
        denominators.contains(denominator), numerator < denominator
      else { return nil }
      place = start..<end
      millionths = numerator * one / denominator
    }

    /// Whether this is one of the characters from ¼ to ¾, or from ⅐ to ⅞.
    private static func isFractionCharacter(_ scalar: Unicode.Scalar) -> Bool {
      ("¼"..."¾").contains(scalar) || ("⅐"..."⅞").contains(scalar)
    }
  }
}
