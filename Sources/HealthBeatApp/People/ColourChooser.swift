import GTKSupport
import HealthBeatModel
import HealthBeatOperations

/// A row of discs, one for each colour of an avatar.
@MainActor
final class ColourChooser: Owner {
  let lifetime = Lifetime()
  let box = Box(spacing: 3)
  /// Emitted when `colour` changes, whether the user or the program changed it.
  let changed = Signal<Void>()
  private var buttons: [AvatarColour: ToggleButton] = [:]

  init() {
    box.align(horizontally: .centre)
    for colour in AvatarColour.allCases {
      let button = ToggleButton("", groupedWith: buttons.values.first)
      button.setStyle("swatch")
      button.children.first?.setStyle(colour.style)
      button.tooltip = colour.title
      button.useTooltipAsAccessibleName()
      button.onToggle(owner: self) { $0.changed.emit() }
      buttons[colour] = button
      box.append(button)
    }
  }

  var colour: AvatarColour {
    get { buttons.first { $0.value.isDown }?.key ?? .blue }
    set { buttons[newValue]?.isDown = true }
  }
}
