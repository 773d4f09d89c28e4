extension Weight {
  /// Reads a weight as people type it: `81.4`, `81,4 KG`, `180lbs`, `12 st 11`, `８１．４`.
  ///
  /// A number without a unit is in `defaultUnit`. Decimals past the third are rounded.
  public init(parsing text: String, defaultUnit: WeightUnit = .kilograms) throws(InputError) {
    let quantities = try TypedQuantity.scan(text)
    let first = quantities[0]
    let unit = try Self.unit(of: first) ?? defaultUnit
    if unit == .stones {
      try self.init(stones: first, pounds: quantities.dropFirst())
      return
    }
    guard quantities.count == 1 else { throw .notANumber }
    guard let weight = try? Weight(thousandths: first.thousandths, of: unit) else {
      throw .weightOutOfRange(suggestion: Self.withForgottenMark(first, unit: unit))
    }
    self = weight
  }

  private init(stones: TypedQuantity, pounds rest: ArraySlice<TypedQuantity>) throws(InputError) {
    // Nobody means 81.4 stones, though the limits would allow it.
    guard !stones.word.isEmpty || stones.thousandths <= 45_000 else { throw .unitNeeded }
    var total = TypedQuantity(millionths: stones.millionths * 14)
    if let pounds = rest.first {
      guard rest.count == 1, !stones.hasDecimalMark, try Self.unit(of: pounds) ?? .pounds == .pounds
      else { throw .notANumber }
      guard pounds.millionths < 14_000_000 else { throw .tooManyPounds }
      total.millionths += pounds.millionths
    }
    try self.init(thousandths: total.thousandths, of: .pounds)
  }

  private static func unit(of quantity: TypedQuantity) throws(InputError) -> WeightUnit? {
    if quantity.word.isEmpty { return nil }
    guard let unit = WeightUnit(spelling: quantity.word) else { throw .unknownUnit(quantity.word) }
    return unit
  }

  /// 935 was probably 93.5, and 8095 was probably 80.95.
  private static func withForgottenMark(_ typed: TypedQuantity, unit: WeightUnit) -> Weight? {
    guard !typed.hasDecimalMark else { return nil }
    return [10, 100].lazy
      .compactMap { try? Weight(thousandths: typed.thousandths / $0, of: unit) }
      .first { (20...250).contains($0.kilograms) }
  }
}
