/// How fast weight is changing, and how sure that is.
public struct WeeklyRate: Equatable, Sendable {
  public let kilograms: Double
  /// The standard error.
  public let errorKilograms: Double

  /// Whether the rate can be told from zero.
  public var isClear: Bool { abs(kilograms) > 2 * errorKilograms }

  /// The least-squares slope of the last 28 days, reaching back up to 90 to find six weigh-ins.
  /// Fails for fewer than four, or for less than a week.
  init?(trusted: [(day: Int, kilograms: Double)], today: Int) {
    var recent = trusted.suffix(28).drop { today - $0.day >= 28 }
    if recent.count < 6 { recent = trusted.suffix(6).drop { today - $0.day >= 90 } }
    guard recent.count >= 4, let first = recent.first, let last = recent.last,
      last.day - first.day >= 7
    else { return nil }
    var (sumX, sumY, sumXX, sumXY, sumYY) = (0.0, 0.0, 0.0, 0.0, 0.0)
    for point in recent {
      let (x, y) = (Double(point.day - last.day), point.kilograms - last.kilograms)
      (sumX, sumY) = (sumX + x, sumY + y)
      (sumXX, sumXY, sumYY) = (sumXX + x * x, sumXY + x * y, sumYY + y * y)
    }
    let count = Double(recent.count)
    let spreadX = sumXX - sumX * sumX / count
    let slope = (sumXY - sumX * sumY / count) / spreadX
    let unexplained = max(0, sumYY - sumY * sumY / count - slope * slope * spreadX)
    let scatter = max(
      (unexplained / (count - 2)).squareRoot(), (last.kilograms + sumY / count) / 320)
    kilograms = 7 * slope
    // Widened by half, because water carries over from day to day.
    errorKilograms = 7 * 1.5 * scatter / spreadX.squareRoot()
  }
}
