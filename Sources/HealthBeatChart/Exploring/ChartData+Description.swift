import HealthBeatModel
import HealthBeatWording
import Platform

extension ChartData {
  /// Describes the days in view, for a screen reader or a PDF's title. An example is "Weight,
  /// September to December, from 86.2 to 81.4 kilograms".
  package func description(of days: ClosedRange<Double>, layers: Set<Layer> = Set(Layer.allCases))
    -> String
  {
    var parts = [main, second].compactMap { $0 }.map { description(of: $0, days: days) }
    let doseCount = events.indices(events.doseIndices, in: days).count
    if layers.contains(.doses), doseCount > 0 {
      parts.append(trn("{count} dose", "{count} doses", doseCount))
    }
    let phaseCount = events.phases.count { $0.days.overlaps(days) }
    if layers.contains(.phases), phaseCount > 0 {
      parts.append(trn("{count} phase", "{count} phases", phaseCount))
    }
    return parts.joined(separator: "; ")
  }

  private func description(of plotted: PlottedSeries, days: ClosedRange<Double>) -> String {
    let series = plotted.series
    let subject = series.kind.title
    let indices = plotted.readings.indices(in: days)
    guard let first = indices.first, let last = indices.last else {
      return tr("{subject}, no entries", subject)
    }
    let start = series.date(at: first)
    let end = series.date(at: last)
    guard calmMode.showsReadings else {
      let change = series.change(during: start...end).map { trendText(of: $0, in: series) }
      let period = tr("{start} to {end}", start.text, end.text)
      return [subject, period, change].compactMap { $0 }.joined(separator: ", ")
    }

    func spokenValue(at index: Int) -> String {
      series.weightFigure(at: index)?.spokenText ?? series.text(at: index)
    }
    func dateOrMonth(_ date: LocalDate) -> String {
      if start.calendarMonth == end.calendarMonth { return date.text }
      return start.year == today.year ? date.calendarMonth.name : date.calendarMonth.text
    }
    if first == last {
      return [subject, start.text, spokenValue(at: first)].joined(separator: ", ")
    }
    // A weight's unit is named only once, at the end.
    let firstNumber = series.weightFigure(at: first).flatMap { $0.hasTwoParts ? nil : $0.number }
    return tr(
      "{subject}, {start} to {end}, from {first} to {last}", subject, dateOrMonth(start),
      dateOrMonth(end), firstNumber ?? spokenValue(at: first), spokenValue(at: last))
  }
}
