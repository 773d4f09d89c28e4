import GTKSupport

/// A row of linked buttons, one for each choice. One of them is selected.
@MainActor
final class SegmentedControl<Choice: Equatable>: Owner {
  private struct Segment {
    let choice: Choice
    let button: ToggleButton
  }

  let lifetime = Lifetime()
  let box = Box()
  /// Emitted when the user selects a choice, and not when the program sets `selection`.
  let chosen = Signal<Choice>()
  private var segments: [Segment] = []
  private var isSettingSelection = false

  init(_ choices: [Choice], title: (Choice) -> String) {
    box.setStyle("linked")
    box.isHomogeneous = true
    for (index, choice) in choices.enumerated() {
      let button = ToggleButton(title(choice), groupedWith: segments.first?.button)
      button.onToggle(owner: self) { $0.toggled($0.segments[index]) }
      segments.append(Segment(choice: choice, button: button))
      box.append(button)
    }
  }

  var selection: Choice? {
    get { selectedSegment?.choice }
    set {
      isSettingSelection = true
      for segment in segments { segment.button.isDown = segment.choice == newValue }
      isSettingSelection = false
    }
  }

  var selectedButton: Widget? { selectedSegment?.button }

  /// Hides the buttons of all other choices.
  func showOnly(_ choices: [Choice]) {
    for segment in segments { segment.button.isVisible = choices.contains(segment.choice) }
  }

  private var selectedSegment: Segment? { segments.first { $0.button.isDown } }

  private func toggled(_ segment: Segment) {
    if !isSettingSelection, segment.choice == selection { chosen.emit(segment.choice) }
  }
}
