import HealthBeatModel
import HealthBeatWording
import Platform

/// What one entry's row in History shows.
struct EntryRowContent: Equatable {
  private static let noteExcerptLength = 120

  let entry: Entry
  let weight: Figure
  /// The difference from the entry before, worked out from the two rounded figures that are shown.
  /// Nil for the oldest entry.
  let change: Figure?
  /// Whether the trend takes the weight for an outlier.
  let isDistrusted: Bool
  /// Each month's rows form one card, newest at the top.
  let isTopOfCard: Bool
  let isBottomOfCard: Bool

  /// `month` is the range of indices in the diary's history that the entry's calendar month has.
  init(_ index: Int, of diary: Diary, month: Range<Int>) {
    let history = diary.history
    let unit = diary.unit
    entry = history[index]
    isDistrusted = diary.distrusts(entry)
    weight = entry.weight.figure(in: unit)
    change = index > 0 ? weight - history[index - 1].weight.figure(in: unit) : nil
    isTopOfCard = index == month.upperBound - 1
    isBottomOfCard = index == month.lowerBound
  }

  /// The start of the note, on one line.
  var noteExcerpt: String? { entry.weighIn.note?.oneLineExcerpt(length: Self.noteExcerptLength) }

  /// What a screen reader says for the row.
  var spokenText: String {
    let changeText = change.map { tr("change {change}", $0.signedText) }
    let parts = [
      weight.spokenText, entry.date.longText, entry.moment.time?.text, changeText,
      isDistrusted ? RemarkText.distrusted.statement : nil, noteExcerpt,
    ]
    return parts.compactMap { $0 }.joined(separator: ", ")
  }
}
