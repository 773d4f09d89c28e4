/// Which column of a table holds what. Each number is a column's index, counting from 0, and is nil
/// if the table has no such column.
struct ColumnRoles {
  var date: Int?
  /// If the year and the month have columns of their own, `date` holds only the day of the month.
  var yearAndMonth: (year: Int, month: Int)?
  var time: Int?
  /// Whether the time column holds a spreadsheet's fractions of a day, such as 0.5 for noon.
  var timesAreFractions = false
  /// A column that says "am" or "pm".
  var halfOfDay: Int?
  var utcOffset: Int?
  /// The columns that could hold the weights, with the likeliest first.
  var weights: [WeightColumn] = []
  /// Whether the first of `weights` can be used without asking.
  var isWeightColumnCertain = true
  /// A column that gives the unit of each row's weight.
  var unit: Int?
  var fat: FatColumn?
  var note: Int?
  /// A column of entry ids, which only our own export has.
  var id: Int?

  /// The columns that have a role other than that of a weight.
  var nonWeightColumns: Set<Int> {
    let dateColumns = [date, yearAndMonth?.year, yearAndMonth?.month, time, halfOfDay, utcOffset]
    return Set((dateColumns + [unit, fat?.index, note, id]).compactMap { $0 })
  }

  /// Makes one column the weight, and offers no other.
  mutating func setWeightColumn(_ index: Int?, unit: WrittenUnit?) {
    weights = index.map { [WeightColumn(index: $0, unit: unit)] } ?? []
    isWeightColumnCertain = true
  }
}

/// A column that holds weights, or could.
struct WeightColumn {
  let index: Int
  /// The unit of the cells that do not name their own.
  var unit: WrittenUnit?
  /// If this column holds whole stones, the index of the column with the pounds that go with them.
  var poundsIndex: Int?
  /// Whether this is a column of stones in which `12.11` seems to stand for 12 st 11 lb.
  var decimalsMayBePounds = false
}

/// The column that holds body fat.
struct FatColumn {
  enum Notation {
    case percent
    /// A percentage, except that a number below 1 is a fraction: 0.215 for 21.5%.
    case percentOrFraction
    /// The weight of the fat. If the unit is nil, it is that of the row's weight.
    case mass(WrittenUnit?)
  }

  let index: Int
  let notation: Notation
}
