import HealthBeatModel
import HealthBeatWording
import Platform

/// The words of the details of a weigh-in, some measurements or an event, without whatever calm
/// mode hides.
struct DetailsText: Equatable {
  /// More facts than this under the headline get a line each.
  private static let mostFactsOnOneLine = 2

  /// The weight, the medicine or the phase's name. Nil for other items, and for a hidden weight.
  private(set) var headline: String?
  /// The date and the time, or the days of a span.
  let moment: String
  /// Such as the trend and the body fat, or a dose's site. Nil if there are none.
  let facts: String?
  private(set) var note: String?
  /// The measurements, or a phase's figures and those of the time before it.
  private(set) var rows: [DetailsRow]
  /// Nil also if readings are hidden, because it says how high or low this one was.
  private(set) var remark: RemarkText?
  private var spokenHeadline: String?

  init(_ item: TimelineItem, in diary: Diary, today: LocalDate) {
    moment = Self.momentText(of: item)
    rows = item.measurements(in: diary.records).map { DetailsRow($0, in: diary) }
    var lines: [String] = []
    if let entry = item.entry {
      let showsReadings = diary.settings.calmMode.showsReadings
      let figure = showsReadings ? entry.weight.figure(in: diary.unit) : nil
      headline = figure?.text
      spokenHeadline = figure?.spokenText
      note = entry.weighIn.note
      remark = showsReadings ? RemarkText(about: entry, in: diary) : nil
      lines = Self.facts(of: entry, in: diary)
    } else if case .event(let saved) = item {
      let event = saved.value
      headline = event.kind == .note ? nil : event.labelAndAmount
      note = event.kind == .note ? event.label : nil
      spokenHeadline = event.summary
      lines = Self.facts(of: saved, in: diary.records, today: today)
      if event.kind == .phase { rows = DetailsRow.comparison(of: event, in: diary, today: today) }
    }
    let separator = lines.count > Self.mostFactsOnOneLine ? "\n" : " · "
    facts = lines.isEmpty ? nil : lines.joined(separator: separator)
  }

  /// What a screen reader says for the item.
  var spokenText: String {
    let parts = [spokenHeadline, moment, remark?.statement] + rows.map(\.spokenText)
    return parts.compactMap { $0 }.joined(separator: ", ")
  }

  private static func momentText(of item: TimelineItem) -> String {
    if let until = item.event?.until { return (item.date...until).periodText }
    if item.event?.kind == .phase { return tr("Since {date}", item.date.text) }
    return item.moment.text(withDate: item.date.longText)
  }

  private static func facts(of entry: Entry, in diary: Diary) -> [String] {
    var facts = [trendText(on: entry.date, in: diary)].compactMap { $0 }
    guard diary.settings.calmMode.showsReadings else { return facts }
    if let bodyFat = entry.weighIn.bodyFat { facts.append(tr("Body fat {value}", bodyFat.text)) }
    if entry.weight.unit != diary.unit.storedUnit {
      facts.append(tr("Entered as {weight}", entry.weight.text(in: entry.weight.unit)))
    }
    return facts
  }

  /// The trend's figure on a day, or its direction if calm mode hides every figure.
  private static func trendText(on date: LocalDate, in diary: Diary) -> String? {
    guard diary.trend.hasEnoughDays else { return nil }
    guard diary.showsTrendFigures else {
      return diary.trend.day(asOf: date)?.weeklyRate.map { TrendDirection($0).phrase }
    }
    let kilograms = diary.trend.smoothedKilograms(on: date)
    return kilograms.map { tr("Trend {value}", Figure(kilograms: $0, in: diary.unit).text) }
  }

  private static func facts(of saved: Saved<DiaryEvent>, in records: Records, today: LocalDate)
    -> [String]
  {
    let event = saved.value
    switch event.kind {
    case .note: return []
    case .phase: return [event.days(today: today).lengthText]
    case .dose: return [event.site, intervalText(of: saved, in: records)].compactMap { $0 }
    }
  }

  /// Says how long after the last dose of the same medicine this one was.
  private static func intervalText(of dose: Saved<DiaryEvent>, in records: Records) -> String? {
    let medicine = dose.value.label.lowercased()
    let before = records.events.prefix { $0.id != dose.id }.last { earlier in
      earlier.value.kind == .dose && earlier.value.label.lowercased() == medicine
    }
    guard let before, before.value.date < dose.value.date else { return nil }
    let days = dose.value.date - before.value.date
    return trn("{count} day after the dose before", "{count} days after the dose before", days)
  }
}
