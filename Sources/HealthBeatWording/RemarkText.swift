import HealthBeatModel
import Platform

/// A remark in plain, neutral words, with the reason for it.
package struct RemarkText: Equatable, Sendable {
  /// One line, such as `Mondays read 0.3 kg high`.
  package let statement: String
  /// A sentence or two on how the diary shows this.
  package let why: String

  private init(_ statement: String, why: String) {
    self.statement = statement
    self.why = why
  }

  package init(_ remark: Remark, in unit: WeightUnit) {
    switch remark {
    case .plateau(let plateau): self.init(plateau, in: unit)
    case .record(let record): self.init(record)
    case .weekday(let pattern): self.init(pattern, in: unit)
    case .energy(let balance): self.init(balance, in: unit)
    }
  }

  /// The remark on one weigh-in: that it is an outlier, or where it is in the usual swing. Returns
  /// nil if neither is known.
  package init?(about entry: Entry, in diary: Diary) {
    if diary.distrusts(entry) {
      self = .distrusted
    } else if let swing = diary.swing(of: entry) {
      self.init(swing, in: diary.unit)
    } else {
      return nil
    }
  }

  /// What is said of a weigh-in that the trend takes for an outlier.
  package static var distrusted: RemarkText {
    RemarkText(
      tr("Far from your trend"),
      why: tr("It counts for little in the trend and not at all in your pace. It may be a typo."))
  }

  private init(_ swing: Swing, in unit: WeightUnit) {
    let (low, high) = swing.shownLimits(in: unit)
    switch swing.position {
    case .within:
      self.init(
        tr("Within your usual swing"),
        why: tr(
          "Water and food move the scale from day to day, so {low} to {high} was to be expected.",
          low.text, high.text))
    case .above, .below:
      self.init(
        swing.position == .above ? tr("Above your usual swing") : tr("Below your usual swing"),
        why: tr(
          "{low} to {high} was to be expected. One weigh-in in 20 is outside, mostly by water.",
          low.text, high.text))
    }
  }

  private init(_ plateau: Plateau, in unit: WeightUnit) {
    self.init(
      tr("Your trend has levelled off"),
      why: tr(
        "The last six weeks show no clear change, after eight weeks at {pace}.",
        plateau.earlierRate.text(in: unit)))
  }

  private init(_ record: TrendRecord) {
    let statement =
      switch (record.isLow, record.since?.calendarMonth.text) {
      case (true, nil): tr("Your trend is at its lowest so far")
      case (false, nil): tr("Your trend is at its highest so far")
      case (true, let month?): tr("Your trend is at its lowest since {month}", month)
      case (false, let month?): tr("Your trend is at its highest since {month}", month)
      }
    self.init(
      statement,
      why: tr("This compares the trend with its own past. Single weigh-ins swing too much to tell.")
    )
  }

  private init(_ pattern: WeekdayPattern, in unit: WeightUnit) {
    let weekdays = Self.pluralName(ofWeekday: pattern.weekday)
    let amount = Figure(change: pattern.kilograms, ofBody: pattern.bodyKilograms, in: unit)
      .magnitudeText
    self.init(
      pattern.kilograms > 0
        ? tr("{weekdays} read {amount} high", weekdays, amount)
        : tr("{weekdays} read {amount} low", weekdays, amount),
      why: tr(
        "That is their average against the days around them, over up to six months. It passes within days."
      ))
  }

  private init(_ balance: EnergyBalance, in unit: WeightUnit) {
    let kilocalories = abs(balance.kilocaloriesPerDay).text
    let pace = balance.rate.text(in: unit)
    self.init(
      balance.kilocaloriesPerDay < 0
        ? tr("A deficit of roughly {energy} kcal a day", kilocalories)
        : tr("A surplus of roughly {energy} kcal a day", kilocalories),
      why: unit == .kilograms
        ? tr(
          "Your pace is {pace}, and a kilogram holds about 7,700 kcal. Allow 200 kcal either way.",
          pace)
        : tr(
          "Your pace is {pace}, and a pound holds about 3,500 kcal. Allow 200 kcal either way.",
          pace))
  }

  /// `weekday` is 1 for Monday to 7 for Sunday.
  private static func pluralName(ofWeekday weekday: Int) -> String {
    switch weekday {
    case 1: trc("starts “Mondays read 0.3 kg high”", "Mondays")
    case 2: trc("starts “Mondays read 0.3 kg high”", "Tuesdays")
    case 3: trc("starts “Mondays read 0.3 kg high”", "Wednesdays")
    case 4: trc("starts “Mondays read 0.3 kg high”", "Thursdays")
    case 5: trc("starts “Mondays read 0.3 kg high”", "Fridays")
    case 6: trc("starts “Mondays read 0.3 kg high”", "Saturdays")
    default: trc("starts “Mondays read 0.3 kg high”", "Sundays")
    }
  }
}

extension Swing {
  /// The usual range as it is shown. A limit that would round onto a weigh-in outside it is moved
  /// one step inwards, so that the figures agree with the words.
  fileprivate func shownLimits(in unit: WeightUnit) -> (low: Figure, high: Figure) {
    let weighIn = Figure(kilograms: kilograms, in: unit)
    var low = Figure(kilograms: usualKilograms.lowerBound, in: unit)
    var high = Figure(kilograms: usualKilograms.upperBound, in: unit)
    if position == .below, low == weighIn { low = low.moved(bySteps: 1) }
    if position == .above, high == weighIn { high = high.moved(bySteps: -1) }
    return (low, high)
  }
}
