import HealthBeatModel
import HealthBeatWording
import Platform

/// What the chart says about one entry or one period, on a card or aloud.
package struct Readout: Equatable, Sendable {
  package let caption: String
  package let headline: String
  package var detail: String?
  package var note: String?

  package var spoken: String {
    [caption, headline, detail, note].compactMap { $0 }.joined(separator: ", ")
  }
}

extension ChartData {
  package func readout(for cursor: ChartCursor) -> Readout {
    switch cursor {
    case .entry(let index): readout(at: index)
    case .period(let from, let to): readout(between: min(from, to)...max(from, to))
    case .goal(let goal): Readout(caption: tr("Goal"), headline: goal.text(in: diary.unit))
    }
  }

  private func readout(at index: Int) -> Readout {
    let entry = entry(at: index)
    return Readout(
      caption: entry.moment.text, headline: metric.text(of: entry),
      detail: trendValue(at: index).map { tr("Trend {value}", metric.text($0)) },
      note: entry.weighIn.note?.oneLineExcerpt(length: 300))
  }

  /// The change between two readings, and the trend's own where it is known at both.
  private func readout(between indices: ClosedRange<Int>) -> Readout {
    let (first, last) = (entry(at: indices.lowerBound), entry(at: indices.upperBound))
    let days = last.date - first.date
    func signed(_ value: Double, step: Int = 100) -> String {
      let figure = Figure(thousandths: roundedThousandths(value, step: step), unit: diary.unit)
      return metric == .bodyFat ? tr("{number}%", figure.signedNumber) : figure.signedText
    }
    func described(_ change: Double, as text: String) -> String {
      guard days > 0 else { return text }
      let rate = signed(7 * change / Double(days), step: metric == .weight(.kilograms) ? 10 : 100)
      return "\(text) · \(tr("{change} a week", rate))"
    }
    let shown = last.weight.figure(in: diary.unit) - first.weight.figure(in: diary.unit)
    let change = readings.values[indices.upperBound] - readings.values[indices.lowerBound]
    var readout = Readout(
      caption: "\(first.date.text) – \(last.date.text) · "
        + trn("{count} day", "{count} days", days),
      headline: described(change, as: metric == .bodyFat ? signed(change) : shown.signedText))
    if let start = trendValue(at: indices.lowerBound), let end = trendValue(at: indices.upperBound)
    {
      readout.detail = tr("Trend {value}", described(end - start, as: signed(end - start)))
    }
    return readout
  }

  /// "Weight, September to December, from 86.2 to 81.4 kilograms"
  package func description(of days: ClosedRange<Double>) -> String {
    let indices = readings.indices(in: days)
    let subject = metric == .bodyFat ? tr("Body fat") : tr("Weight")
    guard let start = indices.first, let end = indices.last else {
      return tr("{subject}, no entries", subject)
    }
    let (first, last) = (entry(at: start), entry(at: end))
    func spoken(_ entry: Entry) -> String {
      metric == .bodyFat ? metric.text(of: entry) : entry.weight.figure(in: diary.unit).spokenText
    }
    if start == end { return [subject, first.date.text, spoken(first)].joined(separator: ", ") }
    func name(_ date: LocalDate) -> String {
      if first.date.calendarMonth == last.date.calendarMonth { return date.text }
      return first.date.year == today.year ? date.calendarMonth.name : date.calendarMonth.text
    }
    let isBare = metric == .weight(.kilograms) || metric == .weight(.pounds)
    return tr(
      "{subject}, {start} to {end}, from {first} to {last}", subject, name(first.date),
      name(last.date),
      isBare ? first.weight.figure(in: diary.unit).number : spoken(first), spoken(last))
  }

  func trendValue(at index: Int) -> Double? {
    guard !trendRuns.isEmpty else { return nil }
    return diary.trend.smoothedKilograms(on: entry(at: index).date).map(metric.value(kilograms:))
  }
}
