import Glibc
import HealthBeatChart
import HealthBeatModel

/// Ten years of noisy weigh-ins. There are notes and a goal, and the weight is falling at the end,
/// so that every layer of the chart has something to draw.
enum MadeUpDiary {
  /// The weight hardly changes, so its daily noise fills much of the chart's height.
  case steady
  /// The weight rises and falls by several kilograms, which flattens the daily noise.
  case swinging

  private static let today = LocalDate(dayNumber: 20_800)
  private static let dayCount = 3650.0
  private static let secondsPerDay = 86_400.0
  private static let finalKilograms = 80.0
  private static let mostDailyNoise = 0.55
  private static let entriesPerNote = 40

  func chartData(entryCount: Int) throws -> ChartData {
    var random = SeededGenerator(seed: 1)
    var noise = 0.0
    let entries = try (0..<entryCount).map { index in
      let daysAgo = Self.dayCount - Double(index) * Self.dayCount / Double(entryCount)
      // Half of each weigh-in's noise carries over to the next, as retained water does.
      noise = noise / 2 + .random(in: -Self.mostDailyNoise...Self.mostDailyNoise, using: &random)
      let kilograms = Self.finalKilograms + extraKilograms(daysAgo: daysAgo) + noise
      let seconds = (Double(Self.today.dayNumber + 1) - daysAgo) * Self.secondsPerDay
      let weighIn = WeighIn(
        moment: Moment(unixSeconds: Int(seconds), utcOffset: nil),
        weight: try Weight(thousandths: roundedThousandths(kilograms, step: 100), of: .kilograms),
        note: index.isMultiple(of: Self.entriesPerNote) ? "A note" : nil)
      return Entry(
        id: EntryID(bits: Int64(index)), created: Stamp(clock: 0, device: 0), weighIn: weighIn)
    }
    var settings = Settings()
    settings.goal = try Goal(
      parsing: self == .steady ? "79" : "75", startDate: Self.today, startKilograms: 85)
    let diary = Diary(history: History(entries), settings: settings, localeUnit: .kilograms)
    return ChartData(diary, today: Self.today)
  }

  /// How far the weight was above its final value, without the noise.
  private func extraKilograms(daysAgo: Double) -> Double {
    switch self {
    case .steady: min(daysAgo, 30) / 25
    case .swinging: 4 * sin(daysAgo / 90) + daysAgo / 700
    }
  }
}
