import HealthBeatModel
import HealthBeatWording
import Platform

/// The text above the chart: a period, and what changed in it.
package struct ChartHeading: Equatable, Sendable {
  /// Such as "26 Sep – 25 Dec 2026".
  package let period: String
  /// Such as "Trend −2.3 kg".
  package let change: String
  /// Such as "−0.2 kg a week".
  package var pace: String?
}

extension ChartData {
  /// Returns the heading for the days in view, without those before the diary or after it.
  package func heading(for days: ClosedRange<Double>) -> ChartHeading {
    let firstInView = LocalDate(dayNumber: Int(days.lowerBound.rounded()))
    let lastInView = LocalDate(dayNumber: Int(days.upperBound.rounded()) - 1)
    var dates = firstInView...max(firstInView, lastInView)
    if count > 0 {
      let diaryDates = entry(at: 0).date...entry(at: count - 1).date
      if dates.overlaps(diaryDates) { dates = dates.clamped(to: diaryDates) }
    }
    return heading(
      period: text(of: dates), trendChange: diary.trend.change(during: dates),
      entries: weighIns.indices(in: ClosedRange(dates)))
  }

  /// Returns the heading for a period that is being measured between two entries, in either order.
  package func heading(measuringFrom from: Int, to: Int) -> ChartHeading {
    let entries = min(from, to)...max(from, to)
    let dates = entry(at: entries.lowerBound).date...entry(at: entries.upperBound).date
    let dayCount = dates.upperBound - dates.lowerBound
    let duration = trn("{count} day", "{count} days", dayCount)
    let hasTrend = dayCount > 0 && !trendPieces.isEmpty
    return heading(
      period: "\(text(of: dates)) · \(duration)",
      trendChange: hasTrend ? diary.trend.change(over: dates) : nil, entries: Range(entries))
  }

  private func heading(period: String, trendChange: TrendChange?, entries: Range<Int>)
    -> ChartHeading
  {
    guard metric != .bodyFat, let trendChange else {
      return ChartHeading(period: period, change: changeText(ofEntries: entries))
    }
    return ChartHeading(
      period: period, change: text(of: trendChange), pace: weeklyText(of: trendChange))
  }

  /// Where there is no trend, the change is from the first entry to the last.
  private func changeText(ofEntries indices: Range<Int>) -> String {
    guard let first = indices.first, let last = indices.last else { return tr("No weigh-ins") }
    guard calmMode.showsReadings else { return tr("Trend") }
    if first == last { return metric.text(of: entry(at: first)) }
    if metric == .bodyFat {
      let change = weighIns.values[last] - weighIns.values[first]
      return tr("Body fat {value}", change.signedPercentText)
    }
    let unit = diary.unit
    let change = entry(at: last).weight.figure(in: unit) - entry(at: first).weight.figure(in: unit)
    return tr("Weigh-ins {change}", change.signedText)
  }

  private func text(of dates: ClosedRange<LocalDate>) -> String {
    let last = dates.upperBound
    guard dates.lowerBound < last else { return last.text }
    return "\(dates.lowerBound.text(omittingYear: last.year)) – \(last.text)"
  }
}
