import HealthBeatModel
import HealthBeatWording
import Platform

extension TimelineItem {
  /// What the item is, such as `Weigh-In` or `Dose`.
  var title: String {
    switch self {
    case .weighIn: tr("Weigh-In")
    case .measurements(let all): all.count == 1 ? tr("Measurement") : tr("Measurements")
    case .event(let event): event.value.kind.title
    }
  }

  /// The names of the buttons that go to the item of the same kind before, and to the one after.
  var neighbourTitles: (previous: String, next: String) {
    switch event?.kind {
    case .note: (tr("Previous Note"), tr("Next Note"))
    case .dose: (tr("Previous Dose"), tr("Next Dose"))
    case .phase: (tr("Previous Phase"), tr("Next Phase"))
    case nil where entry == nil: (tr("Previous Measurement"), tr("Next Measurement"))
    case nil: (tr("Previous Weigh-In"), tr("Next Weigh-In"))
    }
  }

  /// What a search looks in: the user's own words, and the names of the kinds. Nil if there are none.
  func searchedText(in records: Records) -> String? {
    if let event { return "\(event.summary) \(title)" }
    guard !records.measurements.isEmpty else { return entry?.weighIn.note }
    let kinds = measurements(in: records).map(\.value.kind.title)
    let texts = [entry?.weighIn.note].compactMap { $0 } + kinds
    return texts.isEmpty ? nil : texts.joined(separator: " ")
  }
}

extension [TimelineItem] {
  /// Says that these were deleted.
  func deletionMessage(in diary: Diary) -> String {
    guard count == 1 else {
      return allSatisfy { $0.entry != nil }
        ? trn("Deleted {count} weigh-in", "Deleted {count} weigh-ins", count)
        : trn("Deleted {count} item", "Deleted {count} items", count)
    }
    let date = self[0].date.dayAndMonthText
    switch self[0] {
    case .weighIn(let entry) where diary.settings.calmMode.showsReadings:
      return tr("Deleted {weight}, {date}", entry.weight.text(in: diary.unit), date)
    case .weighIn:
      return tr("Deleted the weigh-in of {date}", date)
    case .measurements(let all):
      return trn(
        "Deleted {count} measurement of {date}", "Deleted {count} measurements of {date}",
        all.count, date)
    case .event(let event):
      return switch event.value.kind {
      case .note: tr("Deleted the note of {date}", date)
      case .dose: tr("Deleted the dose of {date}", date)
      case .phase: tr("Deleted the phase from {date}", date)
      }
    }
  }
}

extension DiaryEvent.Kind {
  var title: String {
    switch self {
    case .note: tr("Note")
    case .dose: tr("Dose")
    case .phase: tr("Phase")
    }
  }
}

extension DiaryEvent {
  /// The label, and for a dose its amount: `Metformin 500 mg`.
  var labelAndAmount: String { [label, amount].compactMap { $0 }.joined(separator: " ") }

  /// All but the start: `Insulin 8 units · Left thigh`, or `Holiday · until 14 Aug`.
  var summary: String {
    let end = until.map { tr("until {date}", $0.text(omittingYear: date.year)) }
    return [labelAndAmount, site, end].compactMap { $0 }.joined(separator: " · ")
  }
}

extension Measurement {
  /// `Waist 90 cm`, or only `Waist` if calm mode hides the value.
  func summary(in calmMode: CalmMode) -> String {
    calmMode.showsReadings ? "\(kind.title) \(text)" : kind.title
  }
}
