import GTKSupport
import HealthBeatExchange
import Platform

/// Shows one note from an import's files, so that a wrong text encoding is noticed, and lets the
/// user choose another encoding.
@MainActor
final class ImportTextSection: Owner {
  let lifetime = Lifetime()
  let box: Box
  /// Emitted when the user has changed `encoding`. The files must then be read again.
  let encodingChanged = Signal<Void>()

  private let choices = EncodingChoice.all
  private let noteLabel = Label(wraps: true)
  private let adviceLabel = Label(remark: "")
  private let dropDown = DropDown(accessibleName: tr("Text Encoding"))
  private let noteSection: Box
  private let encodingSection: Box
  /// True while `reset` sets the drop-down, which makes it signal as if the user had.
  private var isResetting = false

  init() {
    noteSection = Box(section: tr("One of the Notes"), noteLabel)
    encodingSection = Box(section: tr("Text Encoding"), adviceLabel, dropDown)
    box = Box(column: [noteSection, encodingSection], spacing: 18)
    dropDown.setChoices(choices.map(\.title))
    dropDown.onSelect(owner: self) { section in
      if !section.isResetting { section.encodingChanged.emit() }
    }
  }

  /// The encoding that the user chose. It is nil if each file's encoding is to be detected.
  var encoding: TextEncoding? {
    choices.indices.contains(dropDown.selectedIndex)
      ? choices[dropDown.selectedIndex].encoding : nil
  }

  /// Goes back to detecting the encoding, for a new import.
  func reset() {
    isResetting = true
    defer { isResetting = false }
    dropDown.selectedIndex = 0
  }

  /// Shows the note if there is one. The chooser is hidden where it could make no difference.
  func show(_ sample: TextSample) {
    noteLabel.text = sample.note.map { tr("“{note}”", $0) } ?? ""
    noteSection.isVisible = sample.note != nil
    adviceLabel.text = tr("If the letters look wrong, choose another.")
    encodingSection.isVisible = sample.encoding != nil || encoding != nil
    box.isVisible = noteSection.isVisible || encodingSection.isVisible
  }

  /// Shows the chooser without a note, for files that could not be read.
  func showChooserAlone() {
    noteSection.isVisible = false
    adviceLabel.text = tr("If the file does have weights, try another.")
    encodingSection.isVisible = true
    box.isVisible = true
  }
}
