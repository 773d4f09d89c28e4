import HealthBeatModel
import HealthBeatWording
import Platform

/// The text about what is under the chart's cursor, for its card and for a screen reader.
package struct Readout: Equatable, Sendable {
  /// The date or the period, such as "3 Sep 2026".
  package let caption: String
  /// The value or its change, such as "81.4 kg".
  package let headline: String
  /// The trend or its change, where that is known.
  package var detail: String?
  /// The start of the entry's note, as one line.
  package var note: String?

  package var spoken: String {
    [caption, headline, detail, note].compactMap { $0 }.joined(separator: ", ")
  }
}

extension ChartData {
  private static let noteExcerptLength = 300

  package func readout(for cursor: ChartCursor) -> Readout {
    switch cursor {
    case .entry(let index): entryReadout(at: index)
    case .period(let from, let to): periodReadout(from: min(from, to), to: max(from, to))
    case .goal(let goal): Readout(caption: tr("Goal"), headline: goal.text(in: diary.unit))
    }
  }

  private func entryReadout(at index: Int) -> Readout {
    let entry = entry(at: index)
    return Readout(
      caption: entry.moment.text, headline: metric.text(of: entry),
      detail: trendValue(at: index).map { tr("Trend {value}", metric.text($0)) },
      note: entry.weighIn.note?.oneLineExcerpt(length: Self.noteExcerptLength))
  }

  /// Gives the change between two entries, and the change in the trend if that is known at both.
  private func periodReadout(from firstIndex: Int, to lastIndex: Int) -> Readout {
    let first = entry(at: firstIndex)
    let last = entry(at: lastIndex)
    let dayCount = last.date - first.date
    let duration = trn("{count} day", "{count} days", dayCount)

    let change = weighIns.values[lastIndex] - weighIns.values[firstIndex]
    // Weights are subtracted as they are shown, so that the reader's own subtraction agrees.
    let shownChange = last.weight.figure(in: diary.unit) - first.weight.figure(in: diary.unit)
    let changeText = metric == .bodyFat ? signedText(change) : shownChange.signedText
    var readout = Readout(
      caption: "\(first.date.text) – \(last.date.text) · \(duration)",
      headline: changeText + weeklyRateSuffix(for: change, overDays: dayCount))

    if let start = trendValue(at: firstIndex), let end = trendValue(at: lastIndex) {
      let text = signedText(end - start) + weeklyRateSuffix(for: end - start, overDays: dayCount)
      readout.detail = tr("Trend {value}", text)
    }
    return readout
  }

  /// Returns text such as " · −0.5 kg a week", or empty text for a change within one day.
  private func weeklyRateSuffix(for change: Double, overDays dayCount: Int) -> String {
    guard dayCount > 0 else { return "" }
    let step = metric == .weight(.kilograms) ? Thousandths.hundredth : Thousandths.tenth
    let rate = signedText(Self.daysPerWeek * change / Double(dayCount), roundedTo: step)
    return " · " + tr("{change} a week", rate)
  }

  private func signedText(_ change: Double, roundedTo step: Int = Thousandths.tenth) -> String {
    let figure = Figure(thousandths: roundedThousandths(change, step: step), unit: diary.unit)
    return metric == .bodyFat ? tr("{number}%", figure.signedNumber) : figure.signedText
  }

  /// Returns the trend on an entry's day, or nil if the chart has no trend.
  private func trendValue(at index: Int) -> Double? {
    guard !trendPieces.isEmpty else { return nil }
    return diary.trend.smoothedKilograms(on: entry(at: index).date).map(metric.value(kilograms:))
  }
}
