/// A body height from 40 to 280 cm, exactly as it was given.
public struct Height: Hashable, Sendable, CustomStringConvertible {
  private static let centimetreLimits = 40.0...280.0
  private static let centimetresPerInch = 2.54
  private static let inchesPerFoot = 12
  private static let inchThousandthsPerFoot = inchesPerFoot * 1000
  /// A bare number below this is in metres.
  private static let mostBareMetres = 3
  private static let inchWords: Set = ["", "in", "inch", "inches", "\"", "''"]

  /// Thousandths of an inch if `isImperial`, and otherwise of a centimetre.
  package let thousandths: Int
  package let isImperial: Bool

  /// Reads `180 cm`, `1.80 m`, `5ft 11in`, `5'11"` or `71 in`. A bare number is centimetres, or
  /// metres when it is below 3.
  public init(parsing text: String) throws(InputError) {
    let quantities = try TypedQuantity.scan(text)
    let first = quantities[0]
    let second = quantities.dropFirst().first
    let secondThousandths = second?.thousandths ?? 0
    // If the first number is in metres, this is its value in thousandths of a centimetre.
    let firstAsMetres = first.millionths / 10
    var mostQuantities = 1
    switch first.word {
    case "ft", "feet", "foot", "'":
      guard Self.inchWords.contains(second?.word ?? "") else { throw .notANumber }
      guard secondThousandths < Self.inchThousandthsPerFoot else { throw .heightOutOfRange }
      thousandths = first.thousandths * Self.inchesPerFoot + secondThousandths
      isImperial = true
      mostQuantities = 2
    case "m", "metre", "metres", "meter", "meters":
      guard ["", "cm"].contains(second?.word ?? "") else { throw .notANumber }
      thousandths = firstAsMetres + secondThousandths
      isImperial = false
      mostQuantities = 2
    case "" where first.thousandths < Self.mostBareMetres * 1000:
      thousandths = firstAsMetres
      isImperial = false
    case "", "cm", "㎝", "centimetres", "centimeters":
      thousandths = first.thousandths
      isImperial = false
    case let word where Self.inchWords.contains(word):
      thousandths = first.thousandths
      isImperial = true
    default:
      throw .unknownUnit(first.word)
    }
    guard quantities.count <= mostQuantities else { throw .notANumber }
    guard Self.centimetreLimits.contains(centimetres) else { throw .heightOutOfRange }
  }

  public var centimetres: Double {
    Double(thousandths) / 1000 * (isImperial ? Self.centimetresPerInch : 1)
  }

  /// `180 cm` or `5 ft 11 in`, which `init(parsing:)` reads back.
  public var description: String {
    guard isImperial else { return "\(decimalText(thousandths: thousandths)) cm" }
    let (feet, inches) = thousandths.quotientAndRemainder(dividingBy: Self.inchThousandthsPerFoot)
    return "\(feet) ft \(decimalText(thousandths: inches)) in"
  }

  /// The weight divided by the square of the height in metres.
  public func bodyMassIndex(kilograms: Double) -> Double {
    let squareCentimetresPerSquareMetre = 10_000.0
    return kilograms * squareCentimetresPerSquareMetre / (centimetres * centimetres)
  }
}
