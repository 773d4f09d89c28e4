import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// The diary's settings, and this computer's sync folder. Each choice is saved as it is made.
@MainActor
final class PreferencesDialog: Owner, DialogDelegate {
  let lifetime = Lifetime()
  private let session: Session
  private let unitControl = SegmentedControl(WeightUnit.allCases, title: \.name)
  private let heightField = TitledField(
    tr("Height"), placeholder: tr("Such as 180 cm or 5 ft 11 in"), isHeading: true)
  private let methodControl = SegmentedControl(TrendMethod.allCases, title: \.title)
  private let methodRemark = Label(remark: "")
  private let syncSection: SyncSection?
  private let dialog: Dialog
  /// The height field's text when it last matched the diary. Any other text is an unsaved edit.
  private var savedHeightText = ""
  /// The height field's text when the user last tried to close the dialog.
  private var heightTextAtLastCancel: String?

  /// Without `sync`, the dialog has no section for it.
  init(session: Session, sync: SyncScheduler?, dialogs: DialogStack) {
    self.session = session
    syncSection = sync.map(SyncSection.init)
    let heightRemark = Label(remark: tr("With a height, the summary and the report give your BMI."))
    var sections = [
      Box(section: tr("Unit"), unitControl.box),
      Box(column: [heightField.box, heightRemark], spacing: 8),
      Box(section: tr("Trend"), methodControl.box, methodRemark),
    ]
    if let syncSection { sections.append(syncSection.box) }
    dialog = Dialog(in: dialogs, title: tr("Preferences"), width: 460, body: sections)
    dialog.delegate = self
    connectSignals()
  }

  func open(atSync: Bool = false) {
    savedHeightText = heightField.text  // This lets `update()` replace an abandoned edit.
    heightTextAtLastCancel = nil
    update()
    dialog.open(focusing: atSync ? syncSection?.box : unitControl.selectedButton)
  }

  /// An invalid height keeps the dialog open once, so that the user sees that it was not saved.
  func dialogShouldCancel() -> Bool {
    defer { heightTextAtLastCancel = heightField.text }
    return heightTextAtLastCancel == heightField.text || saveHeight()
  }

  private func connectSignals() {
    unitControl.chosen.connect(owner: self) { preferences, unit in
      preferences.save { try $0.setUnit(unit) }
    }
    methodControl.chosen.connect(owner: self) { preferences, method in
      preferences.save { try $0.setTrendMethod(method) }
    }
    heightField.input.onEnter(owner: self) { $0.saveHeight() }
    heightField.input.onFocusLeave(owner: self) { preferences in
      if preferences.dialog.isOpen { preferences.saveHeight(focusingOnError: false) }
    }
    syncSection?.folderChangeFinished.connect(owner: self) { preferences, error in
      preferences.dialog.showFailure(error)
    }
    session.diaryChanged.connect(owner: self) { preferences in
      if preferences.dialog.isOpen { preferences.update() }
    }
  }

  private func update() {
    let settings = session.diary.settings
    let method = settings.trendMethod ?? .adaptive
    unitControl.selection = session.diary.unit
    methodControl.selection = method
    methodRemark.text = method.remark
    let isEditingHeight = heightField.text != savedHeightText
    guard !isEditingHeight else { return }
    savedHeightText = settings.height?.text ?? ""
    heightField.text = savedHeightText
  }

  /// Returns false if the text is not a height. An empty field clears the setting.
  @discardableResult
  private func saveHeight(focusingOnError: Bool = true) -> Bool {
    func parse(_ text: String) throws -> Height? {
      text.trimmed.isEmpty ? nil : try Height(parsing: text)
    }
    guard heightField.text != savedHeightText else { return true }
    guard let height = heightField.validated(takingFocus: focusingOnError, parse) else {
      return false
    }
    savedHeightText = heightField.text
    save { try $0.setHeight(height) }
    return true
  }

  private func save(_ job: @escaping @Sendable (DiaryOperations) throws -> Void) {
    session.perform(owner: self, job) { preferences, result in
      // A height is saved as the dialog closes, so the dialog may have to open again for the error.
      if result.failure != nil { preferences.dialog.open() }
      preferences.dialog.showFailure(result.failure)
      preferences.update()
    }
  }
}

extension TrendMethod {
  fileprivate var title: String {
    switch self {
    case .adaptive: tr("Adaptive")
    case .classic: tr("Classic")
    }
  }

  fileprivate var remark: String {
    switch self {
    case .adaptive:
      tr("Tells real change from water and scale error, and forecasts the next 30 days.")
    case .classic:
      tr("The Hacker’s Diet average. It is calm, lags about ten days, and has no forecast.")
    }
  }
}
