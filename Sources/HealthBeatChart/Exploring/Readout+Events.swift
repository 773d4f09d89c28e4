import HealthBeatModel
import HealthBeatWording
import Platform

extension ChartData {
  /// A card lists at most this many other events of the same day.
  private static let mostCompanions = 3

  func eventReadout(at index: Int) -> Readout {
    let event = events[index]
    guard event.kind != .phase else {
      return Readout(
        caption: event.phaseDatesText, headline: event.label,
        details: [tr("Choose it to compare with the time before")])
    }
    let caption = event.until.map { (event.date...$0).periodText } ?? event.moment.text
    let others = events.companions(of: index).prefix(Self.mostCompanions).map(Self.text(of:))
    guard event.kind == .dose else {
      return Readout(
        caption: caption, headline: tr("Note"), details: [Self.text(of: event)] + others)
    }
    return Readout(caption: caption, headline: Self.text(of: event), details: others)
  }

  func phaseReadout(at index: Int) -> Readout {
    let phase = events[index]
    let text = PhaseText(phase, in: series, calmMode: calmMode, today: today)
    return Readout(
      caption: phase.phaseDatesText, headline: phase.label, details: text.comparisonLines)
  }

  private static func text(of event: DiaryEvent) -> String {
    guard event.kind == .dose else { return event.label.oneLineExcerpt(length: noteExcerptLength) }
    let dose = [event.label, event.amount].compactMap { $0 }.joined(separator: " ")
    return [dose, event.site].compactMap { $0 }.joined(separator: " · ")
  }
}

extension DiaryEvent {
  /// A phase's days, or its first day if it has no end.
  package var phaseDatesText: String {
    until.map { (date...$0).periodText } ?? tr("Since {date}", date.text)
  }
}

extension PhaseText {
  /// One line for the phase, and one for the time before it.
  var comparisonLines: [String] {
    [
      tr("During: {change}", during.figures),
      tr("Before ({period}): {change}", before.period, before.figures),
    ]
  }
}
