/// Body fat as a share of weight, above 0 and below 100 percent.
public struct BodyFat: Hashable, Sendable {
  private static let thousandthsLimits = 1..<100_000

  private let storedThousandths: Int32

  /// `thousandths` are of one percent, so 21,500 is 21.5%.
  public init(thousandths: Int) throws(InputError) {
    guard Self.thousandthsLimits.contains(thousandths) else { throw .bodyFatOutOfRange }
    storedThousandths = Int32(thousandths)
  }

  /// Reads `21.5`, `21,5 %` and the like.
  public init(parsing text: String) throws(InputError) {
    let quantities = try TypedQuantity.scan(text)
    guard quantities.count == 1, ["", "%"].contains(quantities[0].word) else { throw .notANumber }
    try self.init(thousandths: quantities[0].thousandths)
  }

  public var thousandths: Int { Int(storedThousandths) }
  public var percent: Double { Double(thousandths) / 1000 }
}
