import HealthBeatModel
import HealthBeatWording
import Platform

/// What one entry's row in History shows.
struct EntryRowContent: Equatable {
  private static let noteExcerptLength = 120

  let entry: Entry
  /// Nil in calm mode.
  let weight: Figure?
  /// The difference from the entry before, worked out from the two rounded figures that are shown.
  /// Nil for the oldest entry, and in calm mode.
  let change: Figure?
  /// Whether the row says that the trend takes the weight for an outlier.
  let isDistrusted: Bool
  /// Each month's rows form one card, newest at the top.
  let isTopOfCard: Bool
  let isBottomOfCard: Bool
  /// The search that found the entry, if any.
  var query: NoteQuery?
  /// Nil unless rows are being selected.
  var isSelected: Bool?
  var hasNoteBelow = false

  /// `month` is the range of indices in the diary's history that the entry's card covers.
  init(_ index: Int, of diary: Diary, month: Range<Int>) {
    let history = diary.history
    let showsReadings = diary.settings.calmMode.showsReadings
    entry = history[index]
    let figure = entry.weight.figure(in: diary.unit)
    weight = showsReadings ? figure : nil
    change =
      showsReadings && index > 0 ? figure - history[index - 1].weight.figure(in: diary.unit) : nil
    isDistrusted = showsReadings && diary.distrusts(entry)
    isTopOfCard = index == month.upperBound - 1
    isBottomOfCard = index == month.lowerBound
  }

  /// The start of the note, or the part that a search found, on one line.
  var noteExcerpt: String? {
    guard let note = entry.weighIn.note else { return nil }
    return (query?.excerpt(of: note) ?? note).oneLineExcerpt(length: Self.noteExcerptLength)
  }

  /// What a screen reader says for the row.
  var spokenText: String {
    let changeText = change.map { tr("change {change}", $0.signedText) }
    let parts = [
      weight?.spokenText, entry.date.longText, entry.moment.time?.text, changeText,
      isDistrusted ? RemarkText.distrusted.statement : nil, noteExcerpt,
      isSelected == true ? tr("Selected") : nil,
    ]
    return parts.compactMap { $0 }.joined(separator: ", ")
  }
}
