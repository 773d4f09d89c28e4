/// Why a weight that was just typed may be a typo: it is far from this one.
package struct TypoSuspicion: Equatable, Sendable {
  /// What the weight was compared with.
  package let expectedKilograms: Double
  /// The day that `expectedKilograms` is from.
  package let date: LocalDate
  /// False if the comparison is with a single weigh-in, because there is no trend to go by yet.
  package let isTrend: Bool
}

/// Compares a typed weight with the trend, allowing for what the days since could have changed.
enum TypoLimits {
  /// Any weight within this share of the expected one passes.
  static let tolerance = 0.1
  /// Each day of a gap widens that share by this, which is 1% a week.
  static let dailyWidening = 0.01 / 7
  /// A baby or a young animal may also gain this share of its weight each day.
  static let dailyGrowth = 0.02
  /// Keeps a weight that is exactly on a limit inside it, despite binary rounding.
  static let slackKilograms = 1e-9

  /// The weights that pass, `days` after a known one, or before it if `days` is negative.
  static func range(
    from kilograms: Double, weeklyRate: WeeklyRate?, days: Int, tolerance: Double = tolerance
  ) -> ClosedRange<Double> {
    let gapDays = Double(max(0, abs(days) - 1))
    let margin = kilograms * (tolerance + dailyWidening * gapDays) + slackKilograms
    let clearRate = weeklyRate.flatMap { $0.isClear ? $0.kilograms : nil } ?? 0
    var expected = [kilograms, kilograms + clearRate * Double(days) / 7]
    if kilograms < Weight.smallBodyKilograms {
      let growth = 1 + dailyGrowth * Double(abs(days))
      expected.append(days < 0 ? kilograms / growth : kilograms * growth)
    }
    return (expected.reduce(kilograms, min) - margin)...(expected.reduce(kilograms, max) + margin)
  }
}

extension Diary {
  /// Returns nil if the weight is plausible, or if nothing within a year is there to compare with.
  /// `edited` is the entry that the weigh-in will replace.
  package func typoSuspicion(about weighIn: WeighIn, replacing edited: Entry? = nil)
    -> TypoSuspicion?
  {
    let date = weighIn.moment.date
    let editedDate = edited.flatMap(trendDay(of:))?.date
    let usable = trend.days.lazy.filter {
      $0.date != editedDate && abs(date - $0.date) <= AdaptiveFilter.restartGapDays
    }
    func isPlausible(beside kilograms: Double, on day: Trend.Day) -> Bool {
      TypoLimits.range(from: kilograms, weeklyRate: day.weeklyRate, days: date - day.date)
        .contains(weighIn.weight.kilograms)
    }
    guard
      let nearest = usable.filter(\.isTrusted).min(by: { abs($0.date - date) < abs($1.date - date) }
      )
    else { return nil }
    if isPlausible(beside: nearest.adaptiveKilograms, on: nearest) { return nil }

    // Until two weigh-ins agree, the first may be the mistyped one, so any of them will do.
    let isTrend = trend.hasEnoughDays && usable.count(where: \.isTrusted) > 1
    if !isTrend, usable.contains(where: { isPlausible(beside: $0.kilograms, on: $0) }) {
      return nil
    }
    return TypoSuspicion(
      expectedKilograms: isTrend ? nearest.trendKilograms : nearest.kilograms, date: nearest.date,
      isTrend: isTrend)
  }
}
