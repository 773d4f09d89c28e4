import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// The diary's settings. Each choice is saved as it is made.
@MainActor
final class PreferencesDialog: Owner, DialogDelegate {
  let lifetime = Lifetime()
  private let session: Session
  private let unitButtons: [WeightUnit: ToggleButton]
  private let heightRow: EntryRow
  /// Explains the height, or says why it cannot be read.
  private let heightMessage: Label
  private let methodButtons: [TrendMethod: CheckBox]
  private let calmSwitch: Switch
  private let hideFiguresSwitch: Switch
  private let hideFiguresRow: ActionRow
  /// Nil where there is no background service, as in the demo.
  private let reminders: ReminderSection?
  private let scales: ScaleSection?
  private let dialog: Dialog
  /// True while the controls are being set from the diary, when their signals are no choices.
  private var isUpdating = false
  /// The height row's text when it last matched the diary. Any other text is an unsaved edit.
  private var savedHeightText = ""
  /// The height row's text when the user last tried to close the dialog.
  private var heightTextAtLastCancel: String?

  init(session: Session, dialogs: DialogStack, reminders: ReminderSection?, scales: ScaleSection?) {
    let interface = Interface("preferences")
    self.session = session
    self.reminders = reminders
    self.scales = scales
    unitButtons = [
      .kilograms: interface["unit-kg"], .pounds: interface["unit-lb"],
      .stones: interface["unit-st"],
    ]
    heightRow = interface["height"]
    heightMessage = interface["height-message"]
    methodButtons = [.adaptive: interface["trend-adaptive"], .classic: interface["trend-classic"]]
    calmSwitch = interface["calm"]
    hideFiguresSwitch = interface["hide-figures"]
    hideFiguresRow = interface["hide-figures-row"]
    let body: Box = interface["body"]
    if let reminders { body.append(reminders.box) }
    if let scales { body.append(scales.box) }
    dialog = Dialog(in: dialogs, title: tr("Preferences"), width: 460, body: [body])
    dialog.delegate = self
    heightRow.editor.setAccessibleName(heightRow.title)
    for button in unitButtons.values { button.useTooltipAsAccessibleName() }
    connectSignals()
  }

  /// In a household the title says whose they are.
  func open(naming person: Person?) {
    dialog.setTitle(person.map { tr("Preferences for {name}", $0.label) } ?? tr("Preferences"))
    savedHeightText = heightRow.text  // This lets `update()` replace an abandoned edit.
    heightTextAtLastCancel = nil
    showHeightError(nil)
    update()
    reminders?.prepare()
    dialog.open(focusing: unitButtons[session.diary.unit])
  }

  /// An invalid height or time keeps the dialog open once, so that the user sees that it was not saved.
  func dialogShouldCancel() -> Bool {
    defer { heightTextAtLastCancel = heightRow.text }
    if heightTextAtLastCancel == heightRow.text || saveHeight() {
      return reminders?.finishTyping() ?? true
    }
    heightRow.editor.focus()
    return false
  }

  private func connectSignals() {
    for (unit, button) in unitButtons {
      button.onToggle(owner: self) { preferences in
        if preferences.unitButtons[unit]?.isDown == true {
          preferences.save { try $0.setUnit(unit) }
        }
      }
    }
    for (method, button) in methodButtons {
      button.onToggle(owner: self) { preferences in
        guard preferences.methodButtons[method]?.isChecked == true else { return }
        preferences.save { try $0.setTrendMethod(method) }
      }
    }
    calmSwitch.onToggle(owner: self) { $0.saveCalmMode() }
    hideFiguresSwitch.onToggle(owner: self) { $0.saveCalmMode() }
    heightRow.onEdit(owner: self) { $0.showHeightError(nil) }
    heightRow.onEnter(owner: self) { $0.saveHeight() }
    heightRow.onFocusLeave(owner: self) { preferences in
      if preferences.dialog.isOpen { preferences.saveHeight() }
    }
    reminders?.saved.connect(owner: self) { preferences, error in preferences.showOutcome(error) }
    reminders?.appeared.connect(owner: self) { preferences, part in preferences.dialog.reveal(part)
    }
    session.diaryChanged.connect(owner: self) { preferences in
      if preferences.dialog.isOpen { preferences.update() }
    }
  }

  private func update() {
    let settings = session.diary.settings
    isUpdating = true
    defer { isUpdating = false }
    unitButtons[session.diary.unit]?.isDown = true
    methodButtons[settings.trendMethod ?? .adaptive]?.isChecked = true
    calmSwitch.isOn = settings.calmMode != .off
    hideFiguresSwitch.isOn = settings.calmMode == .directionOnly
    hideFiguresRow.isVisible = calmSwitch.isOn
    let isEditingHeight = heightRow.text != savedHeightText
    guard !isEditingHeight else { return }
    savedHeightText = settings.height?.text ?? ""
    heightRow.text = savedHeightText
  }

  private func saveCalmMode() {
    let modeWhenOn: CalmMode = hideFiguresSwitch.isOn ? .directionOnly : .trendOnly
    let mode = calmSwitch.isOn ? modeWhenOn : .off
    save { try $0.setCalmMode(mode) }
  }

  /// Returns false if the text is not a height. An empty row clears the setting.
  @discardableResult
  private func saveHeight() -> Bool {
    let text = heightRow.text
    guard text != savedHeightText else { return true }
    do {
      let height = text.trimmed.isEmpty ? nil : try Height(parsing: text)
      savedHeightText = text
      save { try $0.setHeight(height) }
      return true
    } catch {
      showHeightError(error.explanation)
      return false
    }
  }

  private func showHeightError(_ error: String?) {
    let explanation =
      session.diary.isAboutAdult
      ? tr("With a height, such as 180 cm or 5 ft 11 in, you also see your BMI.")
      : tr("Such as 120 cm or 3 ft 11 in")
    heightMessage.text = error ?? explanation
    heightMessage.setStyle("error", error != nil)
    heightMessage.setStyle("faint", error == nil)
    heightRow.setInvalid(error != nil)
    heightRow.editor.setAccessibleDescription(heightMessage.text)
    if let error { heightRow.announce(error) }
  }

  private func save(_ job: @escaping @Sendable (DiaryOperations) throws -> Void) {
    guard !isUpdating else { return }
    session.perform(owner: self, job) { preferences, result in
      preferences.showOutcome(result.failure)
      preferences.update()
    }
  }

  /// Typed text is saved as the dialog closes, so the dialog may have to open again for the error.
  private func showOutcome(_ error: (any Error)?) {
    if error != nil { dialog.open() }
    dialog.showFailure(error)
  }
}
