import GTKSupport
import HealthBeatModel
import Platform

/// The top of the entry dialog: the large weight field, its step and unit buttons, and a message
/// beneath it that can have a button to answer it.
@MainActor
final class WeightInput: Owner {
  private static let stepsPerKey: [Key: Int] = [.up: 1, .down: -1, .pageUp: 10, .pageDown: -10]
  /// A step button that has repeated this many times starts to take bigger steps.
  private static let repeatsBeforeSpeedUp = 15
  private static let stepsAfterSpeedUp = 5
  /// Text with more characters than this does not fit in the field at its full size.
  private static let longestLargeText = 7

  let lifetime = Lifetime()
  let box: Box
  let field: TextField
  let message: FieldMessage
  let unitButton: Button
  let answerButton: Button
  /// Emitted with a number of steps, which is negative for a lighter weight.
  let stepped = Signal<Int>()
  private let unitLabel: Label
  private let echoLabel: Label

  /// `interface` is entry-dialog.ui.
  init(in interface: Interface) {
    box = interface["weight-group"]
    field = interface["weight"]
    message = FieldMessage(for: "weight", in: interface)
    unitButton = interface["unit"]
    answerButton = interface["answer"]
    unitLabel = interface["unit-symbol"]
    echoLabel = interface["weight-echo"]
    connectStepButton(interface["less"], direction: -1)
    connectStepButton(interface["more"], direction: 1)
    field.onKey(phase: .capture, owner: self) { input, keystroke in
      guard let steps = Self.stepsPerKey[keystroke.key] else { return false }
      input.stepped.emit(steps)
      return true
    }
  }

  func show(unit: WeightUnit) {
    unitLabel.text = unit.rawValue
    unitButton.setAccessibleName(tr("Unit: {unit}", unit.name))
  }

  /// Sizes the field's text to fit, and shows how it was read if `echo` is not nil.
  func textChanged(unit: WeightUnit, echo: String?) {
    field.setStyle("long", unit == .stones || field.text.count > Self.longestLargeText)
    echoLabel.show(echo)
    field.setAccessibleDescription(echo ?? "")
  }

  /// Shows the answer button with this title, or hides it for nil.
  func offerAnswer(_ title: String?) {
    answerButton.title = title ?? ""
    answerButton.isVisible = title != nil
  }

  private func connectStepButton(_ button: Button, direction: Int) {
    button.onClickOrHold(owner: self) { input, repeatCount in
      let steps = repeatCount > Self.repeatsBeforeSpeedUp ? Self.stepsAfterSpeedUp : 1
      input.stepped.emit(direction * steps)
    }
  }
}
