import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// The widgets of one row of the History list, which are reused as it scrolls. A row can be an entry
/// or a month's heading, and each kind of view is made when it is first needed.
@MainActor
final class HistoryCell {
  lazy var entryView = EntryRowView()
  lazy var headingView = MonthHeadingView()
  /// The widget that is in the row now.
  var shownWidget: Widget?
  var isHighlighted = false
}

@MainActor
final class EntryRowView {
  /// Keeps a number's sign on its left in a right-to-left layout.
  private static let leftToRightMark = "\u{200E}"

  let box = Box(spacing: 10)
  private let dayLabel = Label(styles: "day", "numeric")
  private let timeAndNoteLabel = Label(styles: "faint", "numeric")
  private let changeLabel = Label(styles: "faint", "numeric", alignment: .end)
  private let weightLabel = Label(styles: "weight", "numeric", alignment: .end)
  private var shownContent: EntryRowContent?

  init() {
    box.setStyle("entry-row")
    timeAndNoteLabel.expandsHorizontally = true
    timeAndNoteLabel.ellipsize()
    box.setChildren([dayLabel, timeAndNoteLabel, changeLabel, weightLabel])
  }

  /// Returns whether the content is different from what was shown before.
  func show(_ content: EntryRowContent) -> Bool {
    guard content != shownContent else { return false }
    shownContent = content
    dayLabel.text = content.entry.date.weekdayAndDayText
    let timeAndNote = [content.entry.moment.time?.text, content.noteExcerpt]
    timeAndNoteLabel.text = timeAndNote.compactMap { $0 }.joined(separator: "   ")
    changeLabel.text = content.change.map { Self.leftToRightMark + $0.signedNumber } ?? ""
    weightLabel.text = content.weight.text
    box.setStyle("first", content.isTopOfCard)
    box.setStyle("last", content.isBottomOfCard)
    box.setStyle("oldest", content.change == nil)
    return true
  }
}

@MainActor
final class MonthHeadingView {
  let box = Box(spacing: 12)
  private let nameLabel = Label(styles: "heading")
  private let averageLabel = Label(styles: "faint", "numeric", alignment: .end)

  init() {
    box.setStyle("month-heading")
    averageLabel.expandsHorizontally = true
    averageLabel.ellipsize()
    box.setChildren([nameLabel, averageLabel])
  }

  /// What a screen reader says for the heading.
  var spokenText: String { "\(nameLabel.text), \(averageLabel.text)" }

  func show(_ month: CalendarMonth, average: Figure?) {
    nameLabel.text = month.text
    averageLabel.text = average.map { tr("Average {value}", $0.text) } ?? ""
  }
}
