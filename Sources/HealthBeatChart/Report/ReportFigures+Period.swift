import HealthBeatModel
import HealthBeatWording
import Platform

// The days that a report can be made of.
extension ReportFigures {
  /// Returns the months up to a day. If they have no weigh-in or measurement, returns those up to
  /// the last one.
  package static func defaultPeriod(of diary: Diary, months: Int = 12, until day: LocalDate)
    -> ClosedRange<LocalDate>
  {
    func period(until last: LocalDate) -> ClosedRange<LocalDate> {
      (last.adding(months: -months) + 1)...last
    }
    let recent = period(until: day)
    let soFar = min(.earliest, day)...day
    let lastDates = [
      diary.history[soFar].last?.date, diary.records.measurements(on: soFar).last?.value.date,
    ]
    guard let lastDate = lastDates.compactMap({ $0 }).max(), !recent.contains(lastDate) else {
      return recent
    }
    return period(until: lastDate)
  }

  /// The days from the diary's first weigh-in, measurement or event to its last. Nil if it is empty.
  package static func wholePeriod(of diary: Diary) -> ClosedRange<LocalDate>? {
    let records = diary.records
    let dates = [
      diary.history.first?.date, diary.history.last?.date, records.measurements.first?.value.date,
      records.measurements.last?.value.date, records.events.first?.value.date,
      records.events.last?.value.date,
    ].compactMap { $0 }
    guard let first = dates.min(), let last = dates.max() else { return nil }
    return first...last
  }

  /// Throws if the period has nothing to report.
  package static func checkForContent(
    of diary: Diary, during period: ClosedRange<LocalDate>, today: LocalDate
  ) throws {
    guard diary.history[period].isEmpty, diary.records.measurements(on: period).isEmpty,
      !diary.records.events.contains(where: { period.overlaps($0.value.days(today: today)) })
    else { return }
    throw Failure(
      badInput: tr(
        "There is no weigh-in from {first} to {last}.", period.lowerBound.text,
        period.upperBound.text))
  }
}
