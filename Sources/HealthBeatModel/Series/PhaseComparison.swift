/// A series' change during a phase, beside its change in the time before. It makes no judgement,
/// because many arbitrary dates show as great a difference as a real cause does.
package struct PhaseComparison: Equatable, Sendable {
  /// The time before a phase is as long as the phase, but at least this many days.
  private static let fewestDaysBefore = 28

  package let days: ClosedRange<LocalDate>
  package let daysBefore: ClosedRange<LocalDate>
  /// Either change is nil if its days have too few readings.
  package let change: SeriesChange?
  package let changeBefore: SeriesChange?

  package init(_ phase: DiaryEvent, in series: Series, today: LocalDate) {
    days = phase.days(today: today)
    // A phase that is planned to end in the future is compared by the days that it has had.
    let daysSoFar = min(days.upperBound, today) - days.lowerBound + 1
    let lastDayBefore = days.lowerBound - 1
    daysBefore = (days.lowerBound - max(daysSoFar, Self.fewestDaysBefore))...lastDayBefore
    change = series.change(during: days)
    changeBefore = series.change(during: daysBefore)
  }
}
