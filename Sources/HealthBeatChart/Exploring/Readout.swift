import HealthBeatModel
import HealthBeatWording
import Platform

/// The text about what is under the chart's cursor, for its card and for a screen reader.
package struct Readout: Equatable, Sendable {
  /// The date or the period, such as "3 Sep 2026".
  package let caption: String
  /// The value, such as "81.4 kg", or the change over a period.
  package let headline: String
  /// The trend beside a value, or the weigh-ins' change beside the trend's.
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
    let note = entry.weighIn.note?.oneLineExcerpt(length: Self.noteExcerptLength)
    guard calmMode.showsReadings else {
      return Readout(caption: entry.moment.text, headline: calmHeadline(at: index), note: note)
    }
    var detail = trendValue(at: index).map { tr("Trend {value}", metric.text($0)) }
    if let trend = detail, diary.distrusts(entry) {
      detail = "\(trend) · \(RemarkText.distrusted.statement)"
    }
    return Readout(
      caption: entry.moment.text, headline: metric.text(of: entry), detail: detail, note: note)
  }

  /// Returns the trend on an entry's day. Without figures, it is the direction in the week before.
  private func calmHeadline(at index: Int) -> String {
    if calmMode.showsFigures, let trend = trendValue(at: index) {
      return tr("Trend {value}", metric.text(trend))
    }
    let date = entry(at: index).date
    let week = (date + 1 - Int(Self.daysPerWeek))...date
    return diary.trend.change(during: week).map(text(of:)) ?? tr("Trend")
  }

  /// Leads with the change in the trend, because two weigh-ins can differ by water alone. Without
  /// a trend, it gives the change between the two entries.
  private func periodReadout(from firstIndex: Int, to lastIndex: Int) -> Readout {
    let first = entry(at: firstIndex)
    let last = entry(at: lastIndex)
    let dayCount = last.date - first.date
    let duration = trn("{count} day", "{count} days", dayCount)
    let caption = "\(first.date.text) – \(last.date.text) · \(duration)"
    guard metric != .bodyFat else {
      let change = weighIns.values[lastIndex] - weighIns.values[firstIndex]
      return Readout(caption: caption, headline: bodyFatText(change: change, overDays: dayCount))
    }

    let unit = diary.unit
    // Weights are subtracted as they are shown, so that the reader's own subtraction agrees.
    let shownChange = (last.weight.figure(in: unit) - first.weight.figure(in: unit)).signedText
    guard !trendPieces.isEmpty, dayCount > 0,
      let change = diary.trend.change(over: first.date...last.date)
    else {
      return Readout(caption: caption, headline: calmMode.showsReadings ? shownChange : tr("Trend"))
    }
    let parts = [text(of: change), weeklyText(of: change)]
    return Readout(
      caption: caption, headline: parts.compactMap { $0 }.joined(separator: " · "),
      detail: calmMode.showsReadings ? tr("Weigh-ins {change}", shownChange) : nil)
  }

  /// Returns text such as "−1.0% · −0.5% a week". A period of under a week gets no weekly figure.
  private func bodyFatText(change: Double, overDays dayCount: Int) -> String {
    guard dayCount >= WeeklyRate.shortestSpanDays else { return change.signedPercentText }
    let weekly = Self.daysPerWeek * change / Double(dayCount)
    return "\(change.signedPercentText) · \(tr("{change} a week", weekly.signedPercentText))"
  }
}
