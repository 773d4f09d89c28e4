import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// The diary's settings, and this computer's sync folder. Each choice is saved as it is made.
@MainActor
final class PreferencesDialog {
  private let session: Session
  private let dialogs: DialogStack
  private let unit = Segments(WeightUnit.allCases.map(\.name))
  private let method = Segments([tr("Adaptive"), tr("Classic")])
  private let methodRemark = Label(styles: "faint", wraps: true)
  private lazy var height = Field(
    tr("Height"), placeholder: tr("Such as 180 cm or 5 ft 11 in"), isHeading: true
  ) { [unowned self] in
    saveHeight()
  }
  private let sync: SyncSection?
  private lazy var dialog = Dialog(
    in: dialogs, title: tr("Preferences"), width: 460,
    body: [
      Box(section: tr("Unit"), unit.box),
      Box(
        column: [
          height.group,
          Label(
            tr("With a height, the summary and the report give your BMI."), styles: "faint",
            wraps: true),
        ], spacing: 8),
      Box(section: tr("Trend"), method.box, methodRemark),
    ] + (sync.map { [$0.box] } ?? []))
  private var shownHeight = ""
  private var objectedHeight: String?

  /// A demo has no `syncing`, so that its made-up entries cannot reach a real diary.
  init(session: Session, dialogs: DialogStack, syncing: Syncing?) {
    (self.session, self.dialogs, sync) = (session, dialogs, syncing.map(SyncSection.init))
    sync?.onFailure = { [unowned self] in dialog.showFailure($0) }
    unit.onChoose = { [unowned self] index in change { try $0.setUnit(WeightUnit.allCases[index]) }
    }
    method.onChoose = { [unowned self] index in
      change { try $0.setTrendMethod(TrendMethod.allCases[index]) }
    }
    height.input.onLeave { [unowned self] in if dialog.isOpen { saveHeight(objecting: false) } }
    // A height that cannot be read holds the dialog open once, so that it is not lost unseen.
    dialog.mayCancel = { [unowned self] in
      defer { objectedHeight = height.input.text }
      return objectedHeight == height.input.text || saveHeight()
    }
    session.observe { [unowned self] in if dialog.isOpen { update() } }
  }

  func open(atSync: Bool = false) {
    (shownHeight, objectedHeight) = (height.input.text, nil)
    update()
    dialog.open(focusing: atSync ? sync?.box : unit.chosenButton)
  }

  private func update() {
    let settings = session.diary.settings
    unit.selected = WeightUnit.allCases.firstIndex(of: session.diary.unit)
    method.selected = TrendMethod.allCases.firstIndex(of: settings.trendMethod ?? .adaptive)
    methodRemark.text =
      settings.trendMethod == .classic
      ? tr("The Hacker’s Diet average. It is calm, lags about ten days, and has no forecast.")
      : tr("Tells real change from water and scale error, and forecasts the next 30 days.")
    guard height.input.text == shownHeight else { return }  // Something is being typed.
    shownHeight = settings.height?.text ?? ""
    height.input.text = shownHeight
  }

  /// Returns whether the text could be read.
  @discardableResult
  private func saveHeight(objecting: Bool = true) -> Bool {
    func read(_ text: String) throws -> Height? {
      text.trimmed.isEmpty ? nil : try Height(parsing: text)
    }
    guard height.input.text != shownHeight else { return true }
    guard let new = height.value(takingFocus: objecting, read) else { return false }
    shownHeight = height.input.text
    change { try $0.setHeight(new) }
    return true
  }

  private func change(_ edit: @escaping @Sendable (DiaryOperations) throws -> Void) {
    session.perform(edit) { [unowned self] result in
      // A height is saved as the dialog closes, and its failure must be seen too.
      if result.failure != nil { dialog.open() }
      dialog.showFailure(result.failure)
      update()
    }
  }
}
