import HealthBeatModel
import HealthBeatWording
import Platform

extension ChartData {
  /// Describes the days in view, for a screen reader or a PDF's title. An example is "Weight,
  /// September to December, from 86.2 to 81.4 kilograms".
  package func description(of days: ClosedRange<Double>) -> String {
    let subject = metric == .bodyFat ? tr("Body fat") : tr("Weight")
    let indices = weighIns.indices(in: days)
    guard let firstIndex = indices.first, let lastIndex = indices.last else {
      return tr("{subject}, no entries", subject)
    }
    let first = entry(at: firstIndex)
    let last = entry(at: lastIndex)
    guard calmMode.showsReadings else {
      let change = diary.trend.change(during: first.date...last.date).map(text(of:))
      let period = tr("{start} to {end}", first.date.text, last.date.text)
      return [subject, period, change].compactMap { $0 }.joined(separator: ", ")
    }
    if firstIndex == lastIndex {
      return [subject, first.date.text, spokenValue(of: first)].joined(separator: ", ")
    }

    func dateOrMonth(_ date: LocalDate) -> String {
      if first.date.calendarMonth == last.date.calendarMonth { return date.text }
      return first.date.year == today.year ? date.calendarMonth.name : date.calendarMonth.text
    }
    let firstFigure = first.weight.figure(in: diary.unit)
    let namesUnitOnce = metric != .bodyFat && !firstFigure.hasTwoParts
    let firstValue = namesUnitOnce ? firstFigure.number : spokenValue(of: first)
    return tr(
      "{subject}, {start} to {end}, from {first} to {last}", subject, dateOrMonth(first.date),
      dateOrMonth(last.date), firstValue, spokenValue(of: last))
  }

  private func spokenValue(of entry: Entry) -> String {
    metric == .bodyFat ? metric.text(of: entry) : entry.weight.figure(in: diary.unit).spokenText
  }
}
