import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// One item in the History list. The parts that few rows have are made when they are first needed.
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
  private var subjectView: SubjectView?
  /// The excerpt on a line of its own, in a narrow window.
  private var excerptLabel: Label?
  private var measurementsLabel: Label?
  private var tagLabel: Label?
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
    dayLabel.text = content.item.date.weekdayAndDayText
    showTimeAndExcerpt(of: content)
    changeLabel.show(content.change.map { Self.leftToRightMark + $0.signedNumber })
    weightLabel.show(content.weight?.text)
    showMeasurements(content.measurementsBelow, isIndented: !content.hasExcerptBelow)
    showTag(content.tag)
    showDistrust(content.isDistrusted)
    showSelection(content.isSelected)
    box.setStyle("first", content.isTopOfCard)
    box.setStyle("last", content.isBottomOfCard)
    return true
  }

  private func showTimeAndExcerpt(of content: EntryRowContent) {
    let isNote = content.item.entry != nil
    let excerpt = content.excerpt
    let beside = content.hasExcerptBelow ? nil : excerpt
    let timeAndNote = [content.item.moment.time?.text, isNote ? beside : nil].compactMap { $0 }
    let subject = isNote ? nil : beside
    timeAndNoteLabel.text = timeAndNote.joined(separator: "   ")
    timeAndNoteLabel.isVisible = subject == nil
    showSubject(subject, at: content.item.moment.time)
    showExcerptBelow(content.hasExcerptBelow ? excerpt : nil)
    excerptLabel?.setStyle("faint", isNote)
  }

  private func showSubject(_ subject: String?, at time: LocalTime?) {
    if subject != nil, subjectView == nil {
      let view = SubjectView()
      line.append(view.box)
      line.move(view.box, after: timeAndNoteLabel)
      subjectView = view
    }
    subjectView?.show(subject, at: time)
  }

  private func showExcerptBelow(_ excerpt: String?) {
    if excerpt != nil, excerptLabel == nil {
      let label = Label()
      label.ellipsize()
      box.append(label)
      box.move(label, after: line)
      excerptLabel = label
    }
    excerptLabel?.show(excerpt)
  }

  private func showMeasurements(_ text: String?, isIndented: Bool) {
    if text != nil, measurementsLabel == nil {
      let label = Label(styles: "measurements", "faint", "numeric")
      label.ellipsize()
      box.append(label)
      measurementsLabel = label
    }
    measurementsLabel?.show(text)
    measurementsLabel?.setStyle("indented", isIndented)
  }

  private func showTag(_ tag: String?) {
    if tag != nil, tagLabel == nil {
      let label = Label(styles: "tag", "caption-heading", alignment: .centre)
      label.align(vertically: .centre)
      line.append(label)
      tagLabel = label
    }
    tagLabel?.show(tag)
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

/// The time and the words of a row that is no weigh-in. They are what it is about, so are not faint.
@MainActor
private struct SubjectView {
  let box = Box(spacing: 10)
  private let timeLabel = Label(styles: "faint", "numeric")
  private let subjectLabel = Label(styles: "numeric")

  init() {
    subjectLabel.expandsHorizontally = true
    subjectLabel.ellipsize()
    box.setChildren([timeLabel, subjectLabel])
  }

  func show(_ subject: String?, at time: LocalTime?) {
    box.isVisible = subject != nil
    timeLabel.show(time?.text)
    subjectLabel.text = subject ?? ""
  }
}
