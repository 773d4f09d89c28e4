import HealthBeatModel

/// One column of a table: its heading, its first values and, once that is settled, its role.
struct Column {
  private static let valueLimit = 200
  /// The numbers that a person could weigh in stones, kilograms or pounds.
  private static let plausibleWeights = 2.0...1000.0

  /// The column's place in its table, counting from 0.
  let index: Int
  let heading: ColumnHeading
  /// The first cells that hold something, without the spaces around them.
  let values: [String]
  /// The unit of the cells that do not name their own.
  var unit: CellUnit?
  /// It is nil until a person, an app's format or the guess has given the column a role.
  var role: ColumnRole?

  init(index: Int, heading: ColumnHeading, rows: [TableRow] = []) {
    self.index = index
    self.heading = heading
    var values: [String] = []
    for row in rows where values.count < Self.valueLimit {
      let cell = row[index]
      if !cell.isPlaceholder { values.append(cell) }
    }
    self.values = values
    unit = heading.cellUnit
  }

  var meaning: ColumnHeading.Meaning { heading.meaning }

  /// Whether more than half of the values pass a test. It is false if there are no values.
  func isMostly(_ test: (String) -> Bool) -> Bool {
    var passesNeeded = values.count / 2 + 1
    for (index, value) in values.enumerated() where passesNeeded <= values.count - index {
      if test(value) { passesNeeded -= 1 }
      if passesNeeded == 0 { return true }
    }
    return false
  }

  func isEmptyOrMostly(_ test: (String) -> Bool) -> Bool { values.isEmpty || isMostly(test) }

  /// Whether most values are words, as in a column of notes.
  var holdsProse: Bool {
    isMostly { $0.first?.isLetter == true && HalfOfDay($0) == nil && WrittenMoment($0) == nil }
  }

  /// Whether most values are numbers that a person could weigh. Zeros stand for missing values, and
  /// a column that numbers the rows does not count.
  var holdsWeights: Bool {
    let weights = values.compactMap { try? WrittenWeight($0, unit: heading.unit) }
    let plausibleCount = weights.count { $0.unit != nil || Self.plausibleWeights ~= $0.number }
    let nonZeroCount = values.count { CellNumber(plain: $0)?.millionths != 0 }
    let numbersTheRows =
      weights.count > 2 && weights[0].number <= 1
      && zip(weights, weights.dropFirst()).allSatisfy { $1.number - $0.number == 1 }
    return plausibleCount * 2 > nonZeroCount && !numbersTheRows
  }

  /// Whether these are stones whose decimals reach .10 and never pass .13. Such decimals are more
  /// likely to be pounds than hundredths.
  var decimalsMayBePounds: Bool {
    guard heading.unit == .stones, isEmptyOrMostly({ CellNumber(plain: $0) != nil }) else {
      return false
    }
    let decimals = values.compactMap { Int($0.drop { $0 != "." && $0 != "," }.dropFirst()) }
    return (10..<WrittenUnit.poundsPerStone).contains(decimals.max() ?? 0)
  }

  /// Whether these are the pounds left over from whole stones, and not the whole weight in pounds.
  var holdsLeftoverPounds: Bool {
    let twoStones = Double(2 * WrittenUnit.poundsPerStone)
    return heading.unit == .pounds
      && isEmptyOrMostly { ((try? WrittenWeight($0))?.number ?? 0) < twoStones }
  }

  /// Whether two headings differ only in their unit, as `wt_lb` and `wt_kg` do.
  func isInAnotherUnit(than other: Column) -> Bool {
    heading.unit != nil && other.heading.unit != nil && heading.unit != other.heading.unit
      && heading.unknownWords == other.heading.unknownWords
      && occasions == other.occasions
  }

  private var occasions: [String] { heading.words.filter { HeadingWords.topics[$0] == .occasion } }
}

extension [Column] {
  /// The first column that has a role.
  subscript(role: ColumnRole) -> Column? { first { $0.role == role } }
}
