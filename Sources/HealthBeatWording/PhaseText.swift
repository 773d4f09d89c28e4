import HealthBeatModel
import Platform

/// A series' change and pace during a phase and before it, in words and with no verdict.
package struct PhaseText: Equatable, Sendable {
  package struct Row: Equatable, Sendable {
    /// `During` or `Before`.
    package let title: String
    /// The days that the figures cover, such as `1 Mar – 31 May 2026`.
    package let period: String
    /// Such as `−3.1 kg`, or `Falling` if figures are hidden. If there is no change, it says why.
    package let change: String
    /// Such as `−0.24 kg a week`. Nil for under a week, or if figures are hidden.
    package var pace: String?

    /// The change and the pace on one line.
    package var figures: String { [change, pace].compactMap { $0 }.joined(separator: " · ") }
  }

  package let during: Row
  package let before: Row

  package init(_ phase: DiaryEvent, in series: Series, calmMode: CalmMode, today: LocalDate) {
    func row(_ title: String, days: ClosedRange<LocalDate>, change: SeriesChange?) -> Row {
      guard let change else {
        let reason =
          series.kind.comesFromWeighIns ? tr("Too few weigh-ins") : tr("Too few measurements")
        return Row(title: title, period: days.periodText, change: reason)
      }
      let period = change.period.clamped(to: days).periodText
      guard calmMode.showsFigures else {
        return Row(title: title, period: period, change: TrendDirection(change).word)
      }
      return Row(
        title: title, period: period, change: series.text(of: change),
        pace: series.paceText(of: change))
    }
    let comparison = PhaseComparison(phase, in: series, today: today)
    during = row(trc("a phase", "During"), days: comparison.days, change: comparison.change)
    before = row(
      trc("a phase", "Before"), days: comparison.daysBefore, change: comparison.changeBefore)
  }
}

extension DosePeriod {
  /// Such as `Semaglutide 0.5 mg`.
  package var title: String { [medicine, amount].compactMap { $0 }.joined(separator: " ") }

  /// Such as `4 doses`.
  package var countText: String { trn("{count} dose", "{count} doses", doseCount) }
}

extension ClosedRange<LocalDate> {
  /// `1 Mar – 31 May 2026`, or one date if that is all.
  package var periodText: String {
    guard lowerBound < upperBound else { return upperBound.text }
    // A year that both days share is written once, on the side where the language puts it.
    if lowerBound.text.hasPrefix(String(lowerBound.year)) {
      return "\(lowerBound.text) – \(upperBound.text(omittingYear: lowerBound.year))"
    }
    return "\(lowerBound.text(omittingYear: upperBound.year)) – \(upperBound.text)"
  }

  /// `92 days`. Both the first and the last day count.
  package var lengthText: String { trn("{count} day", "{count} days", count) }
}
