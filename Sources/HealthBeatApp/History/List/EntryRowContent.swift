import HealthBeatModel
import HealthBeatWording
import Platform

/// What the row of a weigh-in, of some measurements or of an event shows in History.
struct EntryRowContent: Equatable {
  private static let excerptLength = 120

  let item: TimelineItem
  /// Nil in calm mode.
  private(set) var weight: Figure?
  /// The difference from the weigh-in before, worked out from the two rounded figures that are
  /// shown. Nil for the oldest weigh-in, and in calm mode.
  private(set) var change: Figure?
  /// Whether the row says that the trend takes the weight for an outlier.
  private(set) var isDistrusted = false
  /// Such as `Waist 90 cm · Hips 101 cm`. Nil if there are none.
  private let measurements: String?
  /// Each month's rows form one card, newest at the top.
  let isTopOfCard: Bool
  let isBottomOfCard: Bool
  /// The search that found the item, if any.
  var query: NoteQuery?
  /// Nil unless rows are being selected.
  var isSelected: Bool?
  /// Whether `excerpt` has a line of its own, as the window is narrow.
  var hasExcerptBelow = false

  /// `month` is the range of indices in the timeline that the item's card covers.
  init(_ index: Int, in timeline: Timeline, of diary: Diary, month: Range<Int>) {
    let calmMode = diary.settings.calmMode
    item = timeline[index]
    let summaries = item.measurements(in: diary.records).map { $0.value.summary(in: calmMode) }
    measurements = summaries.isEmpty ? nil : summaries.joined(separator: " · ")
    isTopOfCard = index == month.upperBound - 1
    isBottomOfCard = index == month.lowerBound
    guard let entry = item.entry, calmMode.showsReadings else { return }
    let figure = entry.weight.figure(in: diary.unit)
    weight = figure
    change = timeline.entry(before: index).map { figure - $0.weight.figure(in: diary.unit) }
    isDistrusted = diary.distrusts(entry)
  }

  /// The row's words on one line: a weigh-in's note, the measurements without one, or the event.
  /// After a search it starts at the part that was found.
  var excerpt: String? {
    switch item {
    case .weighIn(let entry): entry.weighIn.note.map(excerpt(of:))
    case .measurements: measurements
    case .event(let event): excerpt(of: event.value.summary)
    }
  }

  /// The measurements that were taken with a weigh-in.
  var measurementsBelow: String? { item.entry == nil ? nil : measurements }

  /// Says what kind of event the row is, in the place of a weight.
  var tag: String? { item.event?.kind.title }

  /// What a screen reader says for the row.
  var spokenText: String {
    let changeText = change.map { tr("change {change}", $0.signedText) }
    let moment = [item.date.longText, item.moment.time?.text]
    let remarks = [changeText, isDistrusted ? RemarkText.distrusted.statement : nil]
    let parts: [String?] =
      item.entry == nil
      ? [tag, excerpt] + moment : [weight?.spokenText] + moment + remarks + [excerpt, measurements]
    let state = isSelected == true ? tr("Selected") : nil
    return (parts + [state]).compactMap { $0 }.joined(separator: ", ")
  }

  private func excerpt(of text: String) -> String {
    let start = query?.excerpt(of: text) ?? text
    return start.oneLineExcerpt(length: Self.excerptLength)
  }
}
