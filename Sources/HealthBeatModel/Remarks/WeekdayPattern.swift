/// A day of the week whose weigh-ins are usually higher, or lower, than the days around it.
package struct WeekdayPattern: Equatable, Sendable {
  private static let periodDays = 182
  /// A reading is compared with those up to this many days before and after it.
  private static let neighbourDays = 3
  private static let fewestReadingsInAWeek = 4
  /// A weekday can be judged once it has this many readings.
  private static let fewestReadingsOfAWeekday = 8
  private static let fewestJudgedWeekdays = 4
  /// A weekday's mean deviation counts as a pattern only if it is at least this large, and is more
  /// than `fewestStandardErrors` from zero.
  private static let leastKilograms = 0.15
  private static let fewestStandardErrors = 3.5

  /// 1 for Monday to 7 for Sunday.
  package let weekday: Int
  /// How much higher that day reads than the week around it, or lower if negative.
  package let kilograms: Double
  /// The trend at the time, which decides how finely `kilograms` is shown.
  package let bodyKilograms: Double

  /// The strongest pattern in the half year up to the day at `index`. Returns nil if there is none.
  init?(in trend: Trend, at index: Int) {
    let firstDate = trend.days[index].date - (Self.periodDays - 1)
    let weekdays = Self.deviations(of: trend.trustedReadings(from: firstDate, through: index))
    let judged = weekdays.filter { $0.values.count >= Self.fewestReadingsOfAWeekday }
    guard judged.count >= Self.fewestJudgedWeekdays else { return nil }

    let sumOfSquares = weekdays.reduce(0) { $0 + $1.sumOfSquares }
    let degreesOfFreedom = weekdays.reduce(0) { $0 + $1.values.count - 1 }
    let scatter = (sumOfSquares / Double(degreesOfFreedom)).squareRoot()
    let clear = judged.filter {
      abs($0.mean) >= Self.leastKilograms && $0.strength > Self.fewestStandardErrors * scatter
    }
    guard let strongest = clear.max(by: { $0.strength < $1.strength }) else { return nil }
    weekday = strongest.weekday
    kilograms = strongest.mean
    bodyKilograms = trend.days[index].trendKilograms
  }

  /// Returns how far each reading is from the mean of the seven days around it, grouped by weekday.
  private static func deviations(of readings: [TrustedReading]) -> [WeekdayDeviations] {
    var weekdays = (1...7).map { WeekdayDeviations(weekday: $0) }
    for reading in readings {
      let start = readings.partitionPoint { $0.date >= reading.date - neighbourDays }
      let end = readings.partitionPoint { $0.date > reading.date + neighbourDays }
      let week = readings[start..<end]
      guard week.count >= fewestReadingsInAWeek else { continue }
      let mean = week.reduce(0) { $0 + $1.kilograms } / Double(week.count)
      weekdays[reading.date.weekday - 1].values.append(reading.kilograms - mean)
    }
    return weekdays.filter { !$0.values.isEmpty }
  }
}

/// How far each of one weekday's readings was from the week around it, in kg.
private struct WeekdayDeviations {
  let weekday: Int
  var values: [Double] = []

  var mean: Double { values.reduce(0, +) / Double(values.count) }

  /// The sum of the squared distances from the mean.
  var sumOfSquares: Double {
    let mean = mean
    return values.reduce(0) { $0 + ($1 - mean) * ($1 - mean) }
  }

  /// The size of the mean times the square root of the count. Dividing this by the standard
  /// deviation of the values gives the mean's distance from zero in standard errors.
  var strength: Double { abs(mean) * Double(values.count).squareRoot() }
}
