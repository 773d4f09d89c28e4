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
  /// Nil until the row first shows a weight that the trend distrusts, which is rare.
  private var distrustMark: Label?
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
    if content.isDistrusted, distrustMark == nil { addDistrustMark() }
    distrustMark?.isVisible = content.isDistrusted
    box.setStyle("first", content.isTopOfCard)
    box.setStyle("last", content.isBottomOfCard)
    box.setStyle("oldest", content.change == nil)
    return true
  }

  private func addDistrustMark() {
    let mark = Label("?", styles: "distrust-mark", alignment: .centre)
    mark.tooltip = RemarkText.distrusted.statement
    mark.align(vertically: .centre)
    box.setChildren([dayLabel, timeAndNoteLabel, mark, changeLabel, weightLabel])
    distrustMark = mark
  }
}

@MainActor
final class MonthHeadingView {
  private static let noBreakSpace = "\u{A0}"
  private static let wideSpace = "\u{2003}"

  let box = Box(spacing: 12)
  /// What a screen reader says for the heading.
  private(set) var spokenText = ""
  private let nameLabel = Label(styles: "heading")
  private let figuresLabel = Label(styles: "faint", "numeric", alignment: .end, wraps: true)

  init() {
    box.setStyle("month-heading")
    nameLabel.align(vertically: .end)
    figuresLabel.expandsHorizontally = true
    figuresLabel.alignLinesToEnd()
    box.setChildren([nameLabel, figuresLabel])
  }

  func show(_ month: MonthText) {
    nameLabel.text = month.name
    // In a narrow window the line breaks between two figures, and not within one.
    let unbroken = month.headingFigures.map {
      $0.split(separator: " ").joined(separator: Self.noBreakSpace)
    }
    figuresLabel.text = unbroken.joined(separator: Self.wideSpace)
    spokenText = ([month.name] + month.headingFigures).joined(separator: ", ")
  }
}
