import Platform

/// Which column of a table holds what, and how its cells are read.
struct Layout {
  struct WeightColumn {
    let index: Int
    var unit: MassUnit?
    /// The column with the pounds, where this one has whole stones.
    var pounds: Int?
    /// Whether `12.11` seems to stand for 12 st 11 lb.
    var mayHidePounds = false
  }

  enum Fat {
    /// A percentage, or below 1 a fraction.
    case share(Int)
    case percent(Int)
    case mass(Int, MassUnit?)
  }

  var date: Int?
  /// Where `date` is only the day of the month.
  var yearAndMonth: (year: Int, month: Int)?
  var time: Int?
  var timesAreFractions = false
  var halfOfDay: Int?
  var offset: Int?
  /// The columns that could be the weigh-ins, the likeliest first.
  var weights: [WeightColumn] = []
  var isWeightCertain = true
  var unit: Int?
  var fat: Fat?
  var note: Int?
  var id: Int?

  // What only an app's format knows.

  var dateOrder: DateOrder?
  /// Times are UTC, whatever they say. An offset column then tells the wall clock.
  var isUTC = false
  /// In millionths of the unit.
  var weightStep = 1
  /// A line of text after a blank one ends the weigh-ins.
  var endsAtTitle = false
  var readNote: (String) -> String? = { $0.stripped.isPlaceholder ? nil : $0.stripped }
  /// Rows that begin with `marker` set the unit of those after them.
  var unitRows: (marker: String, unit: (Row) -> MassUnit?)?

  /// The columns that are kept, apart from the weight.
  var usedColumns: Set<Int> {
    var columns = [
      date, yearAndMonth?.year, yearAndMonth?.month, time, halfOfDay, offset, unit, note, id,
    ]
    switch fat {
    case .share(let column), .percent(let column), .mass(let column, _): columns.append(column)
    case nil: break
    }
    return Set(columns.compactMap { $0 })
  }

  /// Makes one column the weight, with no other on offer.
  mutating func setWeight(_ column: Int?, unit: MassUnit?) {
    weights = column.map { [WeightColumn(index: $0, unit: unit)] } ?? []
    isWeightCertain = true
  }
}
