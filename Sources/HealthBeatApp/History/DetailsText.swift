import HealthBeatModel
import HealthBeatWording
import Platform

/// The words of an entry's details, without whatever calm mode hides.
struct DetailsText: Equatable {
  /// More facts than this under the weight get a line each.
  private static let mostFactsOnOneLine = 2

  /// Nil if readings are hidden.
  let weight: String?
  /// The date and the time.
  let moment: String
  /// The trend, the body fat and the unit that was typed. Nil if none of them applies.
  let facts: String?
  /// Nil also if readings are hidden, because it says how high or low this one was.
  let remark: RemarkText?
  /// What a screen reader says for the entry.
  let spokenText: String

  init(_ entry: Entry, in diary: Diary) {
    let showsReadings = diary.settings.calmMode.showsReadings
    let figure = showsReadings ? entry.weight.figure(in: diary.unit) : nil
    weight = figure?.text
    moment = [entry.date.longText, entry.moment.time?.text].compactMap { $0 }.joined(
      separator: ", ")
    remark = showsReadings ? RemarkText(about: entry, in: diary) : nil
    let spokenParts = [figure?.spokenText, moment, remark?.statement]
    spokenText = spokenParts.compactMap { $0 }.joined(separator: ", ")

    let lines = Self.facts(of: entry, in: diary)
    let separator = lines.count > Self.mostFactsOnOneLine ? "\n" : " · "
    facts = lines.isEmpty ? nil : lines.joined(separator: separator)
  }

  private static func facts(of entry: Entry, in diary: Diary) -> [String] {
    var facts: [String] = []
    if diary.showsTrendFigures, diary.trend.hasEnoughDays,
      let trend = diary.trend.smoothedKilograms(on: entry.date)
    {
      facts.append(tr("Trend {value}", Figure(kilograms: trend, in: diary.unit).text))
    }
    guard diary.settings.calmMode.showsReadings else { return facts }
    if let bodyFat = entry.weighIn.bodyFat { facts.append(tr("Body fat {value}", bodyFat.text)) }
    if entry.weight.unit != diary.unit.storedUnit {
      facts.append(tr("Entered as {weight}", entry.weight.text(in: entry.weight.unit)))
    }
    return facts
  }
}
