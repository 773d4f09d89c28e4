import HealthBeatModel
import HealthBeatWording
import Platform

/// The text on the card that describes what is under the chart's cursor.
package struct Readout: Equatable, Sendable {
  /// Such as the date, "3 Sep 2026".
  package var caption: String?
  /// Such as the value, "81.4 kg".
  package let headline: String
  /// Further lines, such as the trend beside a value, or the start of a note.
  package var details: [String] = []
}

extension ChartData {
  static let noteExcerptLength = 300

  package func readout(for cursor: ChartCursor) -> Readout {
    switch cursor {
    case .reading(let index): readingReadout(at: index)
    case .secondReading(let index): secondReadout(at: index)
    case .period(let from, let to): periodReadout(of: min(from, to)...max(from, to))
    case .event(let index): eventReadout(at: index)
    case .phase(let index): phaseReadout(at: index)
    case .goal(let goal): Readout(caption: tr("Goal"), headline: goal.text(in: diary.unit))
    }
  }

  /// What a screen reader says for a cursor. For a measured period, that includes what the eye
  /// finds in the heading and at the guidelines.
  package func spokenText(for cursor: ChartCursor) -> String {
    let readout = readout(for: cursor)
    var parts = [readout.caption, readout.headline] + readout.details
    if case .period = cursor, let heading = heading(for: cursor) {
      parts = [heading.period, heading.change, heading.pace, heading.secondChange] + parts
    }
    if calmMode.showsReadings, let selected = readings(selectedBy: cursor),
      let summary = main.readings.summary(of: selected)
    {
      let texts = GuidelineTexts(summary, of: series)
      parts += [texts.highest, texts.average, texts.lowest]
    }
    return parts.compactMap { $0 }.joined(separator: ", ")
  }

  private func readingReadout(at index: Int) -> Readout {
    let date = series.date(at: index)
    var trend = main.trendValue(on: date).map { tr("Trend {value}", series.text(of: $0)) }
    var note: String?
    if case .weighIn(let entry) = series.source(at: index) {
      note = entry.weighIn.note?.oneLineExcerpt(length: Self.noteExcerptLength)
      if series.kind == .weight, diary.distrusts(entry) {
        trend = trend.map { "\($0) · \(RemarkText.distrusted.statement)" }
      }
    }
    let showsReadings = calmMode.showsReadings
    return Readout(
      caption: series.moment(at: index).text,
      headline: showsReadings
        ? series.text(at: index) : calmText(of: main, on: date) ?? tr("Trend"),
      details: [showsReadings ? trend : nil, secondText(on: date), note].compactMap { $0 })
  }

  private func secondReadout(at index: Int) -> Readout {
    guard let second else { return Readout(headline: "") }
    let series = second.series
    let trend = second.trendValue(on: series.date(at: index))
    return Readout(
      caption: series.moment(at: index).text,
      headline: series.kind.text(with: series.text(at: index)),
      details: trend.map { [tr("Trend {value}", series.text(of: $0))] } ?? [])
  }

  /// Returns the second series' reading on a day, or else its trend.
  private func secondText(on date: LocalDate) -> String? {
    guard let second else { return nil }
    let kind = second.series.kind
    if calmMode.showsReadings, let index = second.series.indices(on: date...date).first {
      return kind.text(with: second.series.text(at: index))
    }
    return calmText(of: second, on: date).map { "\(kind.title) · \($0)" }
  }

  /// Returns the trend on a day. Without figures, it is the direction in the week before.
  private func calmText(of plotted: PlottedSeries, on date: LocalDate) -> String? {
    guard let trend = plotted.trendValue(on: date) else { return nil }
    let series = plotted.series
    if calmMode.showsFigures { return tr("Trend {value}", series.text(of: trend)) }
    let weekBefore = date - Int(Self.daysPerWeek)
    let change = series.change(over: weekBefore...date) ?? series.change(during: weekBefore...date)
    return change.map { TrendDirection($0).phrase }
  }

  /// The heading has the period and its change, so the card has where it started and ended. It
  /// leads with the trend, because two weigh-ins can differ by water alone.
  private func periodReadout(of readings: ClosedRange<Int>) -> Readout {
    let count = series.kind.readingsText(count: readings.count)
    let first = series.text(at: readings.lowerBound)
    let last = series.text(at: readings.upperBound)
    guard calmMode.showsFigures, let change = trendChange(measuring: readings) else {
      guard calmMode.showsReadings else { return Readout(headline: count) }
      return Readout(caption: count, headline: tr("From {start} to {end}", first, last))
    }
    let difference = series.differenceText(from: readings.lowerBound, to: readings.upperBound)
    let detail =
      series.kind.comesFromWeighIns
      ? tr("Weigh-ins from {start} to {end} ({change})", first, last, difference)
      : tr("Measurements from {start} to {end} ({change})", first, last, difference)
    return Readout(
      caption: count, headline: series.startAndEndText(of: change),
      details: calmMode.showsReadings ? [detail] : [])
  }
}
