import HealthBeatChart
import HealthBeatModel
import Platform

/// The periods that the report dialog offers.
enum ReportPeriod: Equatable {
  case lastMonths(Int)
  case everything
  /// The user types the first and the last day.
  case custom

  static let lastYear = ReportPeriod.lastMonths(12)
  static let choices: [ReportPeriod] = [
    .lastMonths(1), .lastMonths(3), .lastMonths(6), .lastYear, .everything, .custom,
  ]

  var title: String {
    switch self {
    case .lastMonths(let count): trn("{count} month", "{count} months", count)
    case .everything: tr("Everything")
    case .custom: tr("Other dates")
    }
  }

  /// Returns nil for `custom`, and for `everything` in an empty diary.
  func days(in diary: Diary, today: LocalDate) -> ClosedRange<LocalDate>? {
    switch self {
    case .lastMonths(let count): ReportFigures.defaultPeriod(of: diary, months: count, until: today)
    case .everything: ReportFigures.wholePeriod(of: diary)
    case .custom: nil
    }
  }
}
