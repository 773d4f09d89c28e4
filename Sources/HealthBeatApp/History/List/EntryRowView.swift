import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// One entry in the History list. The parts that few rows have are made when they are first needed.
@MainActor
final class EntryRowView {
  /// Keeps a number's sign on its left in a right-to-left layout.
  private static let leftToRightMark = "\u{200E}"

  let box = Box(vertical: true)
  private let line = Box(spacing: 10)
  private let dayLabel = Label(styles: "day", "numeric")
  private let timeAndNoteLabel = Label(styles: "faint", "numeric")
  private let changeLabel = Label(styles: "faint", "numeric", alignment: .end)
  private let weightLabel = Label(styles: "weight", "numeric", alignment: .end)
  /// The note on a line of its own, in a narrow window.
  private var noteLabel: Label?
  private var distrustMark: Label?
  private var selectionMark: SelectionMark?
  private var shownContent: EntryRowContent?

  init() {
    timeAndNoteLabel.expandsHorizontally = true
    timeAndNoteLabel.ellipsize()
    changeLabel.tooltip = tr("Change since the weigh-in before")
    line.setChildren([dayLabel, timeAndNoteLabel, changeLabel, weightLabel])
    box.setStyle("entry-row")
    box.append(line)
  }

  /// Returns whether the content is different from what was shown before.
  func show(_ content: EntryRowContent) -> Bool {
    guard content != shownContent else { return false }
    shownContent = content
    let note = content.noteExcerpt
    dayLabel.text = content.entry.date.weekdayAndDayText
    let timeAndNote = [content.entry.moment.time?.text, content.hasNoteBelow ? nil : note]
    timeAndNoteLabel.text = timeAndNote.compactMap { $0 }.joined(separator: "   ")
    changeLabel.text = content.change.map { Self.leftToRightMark + $0.signedNumber } ?? ""
    weightLabel.show(content.weight?.text)
    showNoteBelow(content.hasNoteBelow ? note : nil)
    showDistrust(content.isDistrusted)
    showSelection(content.isSelected)
    box.setStyle("first", content.isTopOfCard)
    box.setStyle("last", content.isBottomOfCard)
    return true
  }

  private func showNoteBelow(_ note: String?) {
    if note != nil, noteLabel == nil {
      let label = Label(styles: "faint")
      label.ellipsize()
      box.append(label)
      noteLabel = label
    }
    noteLabel?.show(note)
  }

  private func showDistrust(_ isDistrusted: Bool) {
    if isDistrusted, distrustMark == nil {
      let mark = Label("?", styles: "distrust-mark", alignment: .centre)
      mark.tooltip = RemarkText.distrusted.statement
      mark.align(vertically: .centre)
      line.append(mark)
      line.move(mark, after: timeAndNoteLabel)
      distrustMark = mark
    }
    distrustMark?.isVisible = isDistrusted
  }

  private func showSelection(_ isSelected: Bool?) {
    if isSelected != nil, selectionMark == nil {
      let mark = SelectionMark(accessibleName: tr("Selected"))
      line.prepend(mark)
      selectionMark = mark
    }
    selectionMark?.isVisible = isSelected != nil
    selectionMark?.setChecked(isSelected == true)
    box.setStyle("selected", isSelected == true)
  }
}
