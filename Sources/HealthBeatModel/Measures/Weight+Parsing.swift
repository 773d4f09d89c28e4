extension Weight {
  /// A bare number above this is not meant as stones, though the limits would allow it.
  private static let mostBareStones = 45
  /// A number with a forgotten decimal mark is taken for a weight in this range.
  private static let likelyKilograms = 20.0...250.0
  private static let gramWords: Set = [
    "g", "gr", "gram", "grams", "gramm", "gramme", "grammes", "gramo", "gramos", "grammi", "г",
  ]
  private static let ounceWords: Set = ["oz", "ounce", "ounces", "once", "onces", "onza", "onzas"]

  /// Reads a weight as people type it: `81.4`, `81,4 KG`, `180lbs`, `12 st 11`, `８１．４`,
  /// `3290 g` or `7 lb 4 oz`.
  ///
  /// A number without a unit is in `defaultUnit`. Grams are kept as kilograms and ounces as pounds,
  /// and decimals of those past the third are rounded.
  public init(parsing text: String, defaultUnit: WeightUnit = .kilograms) throws(InputError) {
    let quantities = try TypedQuantity.scan(text)
    let first = quantities[0]
    let second = quantities.dropFirst().first
    if Self.gramWords.contains(first.word) || Self.ounceWords.contains(first.word) {
      guard second == nil else { throw .notANumber }
      try self.init(gramsOrOunces: first)
      return
    }
    let unit = try Self.unit(of: first) ?? defaultUnit
    guard quantities.count <= 2 else { throw .notANumber }
    if unit == .stones {
      try self.init(stones: first, pounds: second)
    } else if let second {
      try self.init(whole: first, of: unit, andGramsOrOunces: second)
    } else if let weight = try? Weight(thousandths: first.thousandths, of: unit) {
      self = weight
    } else {
      throw .weightOutOfRange(suggestion: Self.withForgottenMark(first, unit: unit))
    }
  }

  /// What a decimal number of stones may have meant: `13.4` for 13 st 4 lb, and `13.10` for
  /// 13 st 10 lb. Returns nil if the text is anything else, or if both readings are the same.
  package init?(stonesPointPounds text: String, defaultUnit: WeightUnit) {
    guard let quantities = try? TypedQuantity.scan(text), quantities.count == 1,
      let literal = try? Weight(parsing: text, defaultUnit: defaultUnit)
    else { return nil }
    let typed = quantities[0]
    let unit = typed.word.isEmpty ? defaultUnit : WeightUnit(spelling: typed.word)
    guard unit == .stones, (1...2).contains(typed.decimalCount) else { return nil }
    let (stones, fraction) = typed.millionths.quotientAndRemainder(dividingBy: TypedQuantity.one)
    let pounds = fraction / (TypedQuantity.one / (typed.decimalCount == 1 ? 10 : 100))
    let totalPounds = stones * WeightUnit.poundsPerStone + pounds
    guard pounds < WeightUnit.poundsPerStone,
      let meant = try? Weight(thousandths: totalPounds * 1000, of: .pounds), meant != literal
    else { return nil }
    self = meant
  }

  private init(stones: TypedQuantity, pounds: TypedQuantity?) throws(InputError) {
    guard !stones.word.isEmpty || stones.thousandths <= Self.mostBareStones * 1000 else {
      throw .unitNeeded
    }
    var total = TypedQuantity(millionths: stones.millionths * WeightUnit.poundsPerStone)
    if let pounds {
      guard !stones.hasDecimalMark, try Self.unit(of: pounds) ?? .pounds == .pounds else {
        throw .notANumber
      }
      guard pounds.millionths < WeightUnit.poundsPerStone * TypedQuantity.one else {
        throw .tooManyPounds
      }
      total.millionths += pounds.millionths
    }
    try self.init(thousandths: total.thousandths, of: .pounds)
  }

  /// Reads `3290 g` or `116 oz`.
  private init(gramsOrOunces typed: TypedQuantity) throws(InputError) {
    guard Self.gramWords.contains(typed.word) else {
      let pounds = TypedQuantity(millionths: typed.millionths / WeightUnit.ouncesPerPound)
      try self.init(thousandths: pounds.thousandths, of: .pounds)
      return
    }
    // Nobody weighs 3.29 grams, so the mark in `3,290 g` stands between thousands.
    let isGrouped = typed.decimalCount == 3 && typed.millionths < 100 * TypedQuantity.one
    let kilograms = TypedQuantity(millionths: typed.millionths / (isGrouped ? 1 : 1000))
    try self.init(thousandths: kilograms.thousandths, of: .kilograms)
  }

  /// Reads `3 kg 290 g`, `7 lb 4 oz` or `7 lb 4`.
  private init(whole: TypedQuantity, of unit: WeightUnit, andGramsOrOunces part: TypedQuantity)
    throws(InputError)
  {
    let isMetric = unit == .kilograms
    let namesPart = (isMetric ? Self.gramWords : Self.ounceWords).contains(part.word)
    let impliesOunces = !isMetric && !whole.word.isEmpty && part.word.isEmpty
    guard namesPart || impliesOunces, !whole.hasDecimalMark else { throw .notANumber }
    let partsPerWhole = isMetric ? 1000 : WeightUnit.ouncesPerPound
    guard part.millionths < partsPerWhole * TypedQuantity.one else {
      throw isMetric ? .notANumber : .tooManyPounds
    }
    let total = TypedQuantity(millionths: whole.millionths + part.millionths / partsPerWhole)
    try self.init(thousandths: total.thousandths, of: unit)
  }

  /// Returns nil for a bare number.
  private static func unit(of quantity: TypedQuantity) throws(InputError) -> WeightUnit? {
    if quantity.word.isEmpty { return nil }
    guard let unit = WeightUnit(spelling: quantity.word) else { throw .unknownUnit(quantity.word) }
    return unit
  }

  /// The weight that a forgotten decimal mark would explain: 93.5 for 935, and 80.95 for 8095.
  private static func withForgottenMark(_ typed: TypedQuantity, unit: WeightUnit) -> Weight? {
    guard !typed.hasDecimalMark else { return nil }
    return [10, 100].lazy
      .compactMap { try? Weight(thousandths: typed.thousandths / $0, of: unit) }
      .first { likelyKilograms.contains($0.kilograms) }
  }
}
