import HealthBeatModel
import Platform

// A record in one line, for lists of what a restore, a merge or a conflict is about.

extension RecordMeaning {
  /// What the record holds, without its date: `Waist 90 cm`, for example.
  package var summary: String {
    switch self {
    case .measurement(let measurement): "\(measurement.kind.title) \(measurement.text)"
    case .event(let event): Self.summary(of: event)
    case .kind(let kind):
      tr("Kind of measurement: {name}", kind.name + Self.inBrackets(kind.metricUnit.text))
    case .unknown(let record): tr("“{kind}”, from a newer version of Health Beat", record.kind)
    }
  }

  private static func summary(of event: DiaryEvent) -> String {
    let details = [event.amount, event.site, event.until.map { tr("until {date}", $0.text) }]
    let text = ([event.label] + details.compactMap { $0 }).joined(separator: ", ")
    return switch event.kind {
    case .note: tr("Note: {text}", text)
    case .dose: tr("Dose: {text}", text)
    case .phase: tr("Phase: {text}", text)
    }
  }

  private static func inBrackets(_ text: String) -> String { text.isEmpty ? "" : " (\(text))" }
}
