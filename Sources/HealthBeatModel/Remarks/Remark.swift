/// Something that a diary's trend shows beyond reasonable doubt. docs/reference/trend.md gives the
/// rules.
package enum Remark: Equatable, Sendable {
  case plateau(Plateau)
  case record(TrendRecord)
  case weekday(WeekdayPattern)
  case energy(EnergyBalance)

  /// The window shows no more remarks than this at once.
  package static let mostShown = 2
}

/// Every remark whose rule held on one day with a weigh-in.
package struct Remarks: Equatable, Sendable {
  package let swing: Swing?
  package let plateau: Plateau?
  package let record: TrendRecord?
  package let weekday: WeekdayPattern?
  package let energy: EnergyBalance?

  /// The remarks on the last day with a weigh-in up to `date`. Returns nil if there is none.
  /// `Diary.remarks(asOf:)` knows whether they are about an adult.
  package init?(_ trend: Trend, asOf date: LocalDate, isAboutAdult: Bool = true) {
    guard let index = trend.index(asOf: date) else { return nil }
    swing = Swing(in: trend, at: index)
    plateau = isAboutAdult ? Plateau(in: trend, at: index) : nil
    record = isAboutAdult ? TrendRecord(in: trend, at: index) : nil
    weekday = WeekdayPattern(in: trend, at: index)
    energy = isAboutAdult ? EnergyBalance(in: trend, at: index) : nil
  }

  /// The remarks about the trend as a whole, the most notable first. The swing is not among them,
  /// because it is about one weigh-in.
  package var aboutTheTrend: [Remark] {
    let remarks = [
      plateau.map(Remark.plateau), record.map(Remark.record), weekday.map(Remark.weekday),
      energy.map(Remark.energy),
    ]
    return remarks.compactMap { $0 }
  }
}
