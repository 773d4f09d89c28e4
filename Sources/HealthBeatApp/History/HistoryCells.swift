import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// What one entry's row shows.
struct EntryRowContent: Equatable {
  let entry: Entry
  let weight: Figure
  /// The difference from the row beneath, of the two figures as they are shown.
  let change: Figure?
  let isFirstOfCard: Bool
  let isLastOfCard: Bool

  init(_ index: Int, of history: History, month: Range<Int>, unit: WeightUnit) {
    entry = history[index]
    weight = entry.weight.figure(in: unit)
    change = index > 0 ? weight - history[index - 1].weight.figure(in: unit) : nil
    (isFirstOfCard, isLastOfCard) = (index == month.upperBound - 1, index == month.lowerBound)
  }

  var spoken: String {
    let changeText = change.map { tr("change {change}", $0.signedText) }
    return [weight.spokenText, entry.date.longText, entry.moment.time?.text, changeText, noteLine]
      .compactMap { $0 }.joined(separator: ", ")
  }

  var noteLine: String? {
    entry.weighIn.note?.oneLineExcerpt(length: 120)
  }
}

@MainActor
final class EntryRowView {
  let box = Box(spacing: 10)
  private let day = Label(styles: "day", "numeric")
  private let remark = Label(styles: "faint", "numeric")
  private let change = Label(styles: "faint", "numeric", alignment: 1)
  private let weight = Label(styles: "weight", "numeric", alignment: 1)
  private var content: EntryRowContent?

  init() {
    box.setStyle("entry-row")
    remark["hexpand"] = true
    remark.shortenWhenTight()
    box.setChildren([day, remark, change, weight])
  }

  /// Returns whether anything changed.
  func show(_ new: EntryRowContent) -> Bool {
    guard new != content else { return false }
    content = new
    day.text = new.entry.date.weekdayAndDayText
    remark.text = [new.entry.moment.time?.text, new.noteLine].compactMap { $0 }.joined(
      separator: "   ")
    // The mark keeps the sign on the left in a right-to-left layout.
    change.text = new.change.map { "\u{200E}" + $0.signedNumber } ?? ""
    weight.text = new.weight.text
    box.setStyle("first", new.isFirstOfCard)
    box.setStyle("last", new.isLastOfCard)
    box.setStyle("oldest", new.change == nil)
    return true
  }
}

@MainActor
final class MonthHeadingView {
  let box = Box(spacing: 12)
  private let name = Label(styles: "heading")
  private let average = Label(styles: "faint", "numeric", alignment: 1)

  init() {
    box.setStyle("month-heading")
    average["hexpand"] = true
    average.shortenWhenTight()
    box.setChildren([name, average])
  }

  /// Returns what a screen reader should say.
  func show(_ month: CalendarMonth, average figure: Figure?) -> String {
    (name.text, average.text) = (month.text, figure.map { tr("Average {value}", $0.text) } ?? "")
    return "\(name.text), \(average.text)"
  }
}

/// A recycled place in the list. It makes each kind of view when it first needs it.
@MainActor
final class HistoryCell {
  lazy var entry = EntryRowView()
  lazy var heading = MonthHeadingView()
  var shown: Widget?
  /// The entry whose row is highlighted.
  var isFresh = false
}
