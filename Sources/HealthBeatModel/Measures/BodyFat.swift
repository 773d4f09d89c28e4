/// Body fat as a share of weight, above 0 and below 100 percent.
public struct BodyFat: Hashable, Sendable {
  private let count: Int32

  /// From thousandths of one percent.
  public init(thousandths: Int) throws(InputError) {
    guard (1..<100_000).contains(thousandths) else { throw .bodyFatOutOfRange }
    count = Int32(thousandths)
  }

  /// Reads `21.5`, `21,5 %` and the like.
  public init(parsing text: String) throws(InputError) {
    let quantities = try TypedQuantity.scan(text)
    guard quantities.count == 1, ["", "%"].contains(quantities[0].word) else { throw .notANumber }
    try self.init(thousandths: quantities[0].thousandths)
  }

  public var thousandths: Int { Int(count) }
  public var percent: Double { Double(count) / 1000 }
}
