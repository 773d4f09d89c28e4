/// A body height from 40 to 280 cm, exactly as it was given.
public struct Height: Hashable, Sendable, CustomStringConvertible {
  /// Of an inch where `isImperial`, otherwise of a centimetre.
  package let thousandths: Int
  package let isImperial: Bool

  /// Reads `180 cm`, `1.80 m`, `5ft 11in`, `5'11"` or `71 in`. A bare number is centimetres, or
  /// metres when it is below 3.
  public init(parsing text: String) throws(InputError) {
    let quantities = try TypedQuantity.scan(text)
    let first = quantities[0]
    var second = quantities.dropFirst().first
    switch first.word {
    case "ft", "feet", "foot", "'":
      guard Self.inchWords.contains(second?.word ?? "") else { throw .notANumber }
      guard second?.thousandths ?? 0 < 12_000 else { throw .heightOutOfRange }
      (thousandths, isImperial) = (first.thousandths * 12 + (second?.thousandths ?? 0), true)
      second = nil
    case "m", "metre", "metres", "meter", "meters":
      guard ["", "cm"].contains(second?.word ?? "") else { throw .notANumber }
      (thousandths, isImperial) = (first.millionths / 10 + (second?.thousandths ?? 0), false)
      second = nil
    case "" where first.thousandths < 3000:
      (thousandths, isImperial) = (first.millionths / 10, false)
    case "", "cm", "㎝", "centimetres", "centimeters":
      (thousandths, isImperial) = (first.thousandths, false)
    case let word where Self.inchWords.contains(word):
      (thousandths, isImperial) = (first.thousandths, true)
    default:
      throw .unknownUnit(first.word)
    }
    guard second == nil, quantities.count <= 2 else { throw .notANumber }
    guard (40...280).contains(centimetres) else { throw .heightOutOfRange }
  }

  public var centimetres: Double { Double(thousandths) / 1000 * (isImperial ? 2.54 : 1) }

  /// `180 cm` or `5 ft 11 in`, which `init(parsing:)` reads back.
  public var description: String {
    isImperial
      ? "\(thousandths / 12_000) ft \(decimalText(thousandths: thousandths % 12_000)) in"
      : "\(decimalText(thousandths: thousandths)) cm"
  }

  public func bodyMassIndex(kilograms: Double) -> Double {
    kilograms * 10_000 / (centimetres * centimetres)
  }

  private static let inchWords: Set = ["", "in", "inch", "inches", "\"", "''"]
}
