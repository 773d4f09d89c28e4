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
  /// The change of the series that is laid over the main one, such as "Waist −3.0 cm".
  package var secondChange: String?
}

extension ChartData {
  /// Returns the heading for the days in view, without those before the readings or after them.
  package func heading(for days: ClosedRange<Double>) -> ChartHeading {
    let firstInView = LocalDate(dayNumber: Int(days.lowerBound.rounded()))
    let lastInView = LocalDate(dayNumber: Int(days.upperBound.rounded()) - 1)
    var dates = firstInView...max(firstInView, lastInView)
    if let readingDates, dates.overlaps(readingDates) { dates = dates.clamped(to: readingDates) }
    return heading(period: dates.periodText, during: dates)
  }

  /// Returns the heading for a measured period or a chosen phase, and nil for any other cursor.
  package func heading(for cursor: ChartCursor?) -> ChartHeading? {
    switch cursor {
    case .period(let from, let to):
      return heading(measuring: min(from, to)...max(from, to))
    case .phase(let index):
      let dates = events[index].days(today: today)
      return heading(period: "\(events[index].label) · \(dates.lengthText)", during: dates)
    default:
      return nil
    }
  }

  /// Returns the trend's change between two readings, or nil if the chart has no trend there.
  func trendChange(measuring readings: ClosedRange<Int>) -> SeriesChange? {
    main.hasTrend ? series.change(over: dates(of: readings)) : nil
  }

  /// Returns text such as "Trend −1.2 kg", or "Trend falling" if figures are hidden.
  func trendText(of change: SeriesChange, in series: Series) -> String {
    calmMode.showsFigures
      ? tr("Trend {value}", series.text(of: change)) : TrendDirection(change).phrase
  }

  func dates(of readings: ClosedRange<Int>) -> ClosedRange<LocalDate> {
    series.date(at: readings.lowerBound)...series.date(at: readings.upperBound)
  }

  private func heading(period: String, during dates: ClosedRange<LocalDate>) -> ChartHeading {
    let secondChange = secondChangeText(during: dates)
    guard let change = series.change(during: dates) else {
      let change = changeText(ofReadings: series.indices(on: dates))
      return ChartHeading(period: period, change: change, secondChange: secondChange)
    }
    return ChartHeading(
      period: period, change: trendText(of: change, in: series), pace: paceText(of: change),
      secondChange: secondChange)
  }

  private func heading(measuring readings: ClosedRange<Int>) -> ChartHeading {
    let dates = dates(of: readings)
    let period = "\(dates.periodText) · \(dates.lengthText)"
    let secondChange = secondChangeText(
      during: dates, preferring: secondSeries?.change(over: dates))
    guard let change = trendChange(measuring: readings) else {
      let change = changeText(ofReadings: Range(readings))
      return ChartHeading(period: period, change: change, secondChange: secondChange)
    }
    // The card gives the start and the end, so this must be their difference as they are shown.
    let text =
      calmMode.showsFigures
      ? tr("Trend {value}", series.differenceText(of: change)) : TrendDirection(change).phrase
    return ChartHeading(
      period: period, change: text, pace: paceText(of: change), secondChange: secondChange)
  }

  private func paceText(of change: SeriesChange) -> String? {
    calmMode.showsFigures ? series.paceText(of: change) : nil
  }

  /// Where there is no trend, the change is from the first reading to the last.
  private func changeText(ofReadings indices: Range<Int>) -> String {
    let isOfWeighIns = series.kind.comesFromWeighIns
    guard let first = indices.first, let last = indices.last else {
      return isOfWeighIns ? tr("No weigh-ins") : tr("No measurements")
    }
    guard calmMode.showsReadings else { return tr("Trend") }
    if first == last { return series.text(at: first) }
    let change = series.differenceText(from: first, to: last)
    return isOfWeighIns ? tr("Weigh-ins {change}", change) : tr("Measurements {change}", change)
  }

  /// It is never nil while there is a second series, so that the heading keeps its height.
  private func secondChangeText(
    during dates: ClosedRange<LocalDate>, preferring knownChange: SeriesChange? = nil
  ) -> String? {
    guard let series = secondSeries else { return nil }
    var parts: [String?] = ["–"]
    let indices = series.indices(on: dates)
    if let change = knownChange ?? series.change(during: dates) {
      parts =
        calmMode.showsFigures
        ? [series.text(of: change), series.paceText(of: change)] : [TrendDirection(change).word]
    } else if calmMode.showsReadings, let first = indices.first, let last = indices.last {
      parts = [
        first == last ? series.text(at: first) : series.differenceText(from: first, to: last)
      ]
    }
    return series.kind.text(with: parts.compactMap { $0 }.joined(separator: " · "))
  }
}
