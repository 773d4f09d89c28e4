import HealthBeatChart
import HealthBeatModel

/// All that a report is made from. Unlike a `Report`, it can be passed to another thread.
struct ReportRequest: Sendable {
  let diary: Diary
  let period: ClosedRange<LocalDate>
  let options: ReportOptions
  let today: LocalDate

  /// Lays the report out on the locale's paper.
  func report() throws -> Report {
    try Report(of: diary, period: period, options: options, today: today)
  }

  /// Lays the report out on a sheet of any size.
  func report(fitting sheet: Size) throws -> Report {
    try Report(of: diary, period: period, options: options, today: today, fitting: sheet)
  }
}
