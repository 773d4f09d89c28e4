import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import HealthBeatWording
import Platform

/// Asks what a QN scale or a standard one has to be told. No other family has settings.
@MainActor
final class ScaleDialog: Owner {
  typealias Change = @Sendable (inout Scale) -> Void

  let lifetime = Lifetime()
  /// Emitted with what to change. The dialog stays open, so that a failure can be shown in it.
  let confirmed = Signal<(address: BluetoothAddress, change: Change)>()
  private let display = SegmentedControl(WeightUnit.allCases, title: \.rawValue)
  private let birthField = TitledField(tr("Date of Birth"))
  private let sex = SegmentedControl<ScaleProfile.Sex>([.female, .male]) {
    $0 == .female ? tr("Female") : tr("Male")
  }
  private let userField = TitledField(tr("User Number"))
  private let codeField = TitledField(tr("Code"))
  private let displaySection: Box
  private let newUserSection: Box
  private let knownUserSection: Box
  private let dialog: Dialog
  private var address: BluetoothAddress?

  init(dialogs: DialogStack) {
    displaySection = Box(
      section: tr("Display"),
      remark: tr("This scale has to be told a unit. Choose the one that it shows."), display.box)
    newUserSection = Box(
      section: tr("New User"),
      remark: tr("The scale needs these, and the height in Preferences, to work out body fat."),
      birthField.box, sex.box)
    knownUserSection = Box(
      section: tr("Existing User"),
      remark: tr("If the scale knows you already, give your number and the code that it shows."),
      Box(foldingColumns: [userField.box, codeField.box]))
    dialog = Dialog(
      in: dialogs, title: "", confirm: tr("Save"), width: 420,
      body: [displaySection, newUserSection, knownUserSection])
    dialog.confirmButton.onClick(owner: self) { $0.confirm() }
  }

  static func hasSettings(_ family: ScaleFamily?) -> Bool { family == .qn || family == .standard }

  func open(_ scale: Scale, isNew: Bool) {
    address = scale.address
    dialog.setTitle(scale.name ?? scale.family?.title ?? "")
    dialog.confirmButton.title = isNew ? tr("Add") : tr("Save")
    displaySection.isVisible = scale.family == .qn
    newUserSection.isVisible = scale.family == .standard && scale.users.isEmpty
    knownUserSection.isVisible = scale.family == .standard
    display.selection = scale.displayUnit
    sex.selection = scale.profile.sex
    birthField.text = scale.profile.birthDate?.numericText ?? ""
    userField.text = scale.users.last.map { String($0.number) } ?? ""
    codeField.text = scale.users.last.map { String($0.code) } ?? ""
    let firstField = newUserSection.isVisible ? birthField : userField
    dialog.open(focusing: displaySection.isVisible ? display.selectedButton : firstField.input)
  }

  func close() { dialog.close() }

  private func confirm() {
    guard let address, let birthDate = birthField.validated(Self.date) else { return }
    var user: ScaleUser?
    if !(userField.text + codeField.text).trimmed.isEmpty {
      guard let number = userField.validated({ try Self.number($0, in: ScaleUser.numbers) }),
        let code = codeField.validated({ try Self.number($0, in: ScaleUser.codes) })
      else { return }
      user = ScaleUser(number: number, code: code)
    }
    let change: Change = { [user, unit = display.selection, sex = sex.selection] scale in
      scale.displayUnit = unit ?? scale.displayUnit
      scale.profile.birthDate = birthDate
      scale.profile.sex = sex
      if let user { scale.setUser(user) }
    }
    confirmed.emit((address, change))
  }

  private static func date(_ text: String) throws -> LocalDate? {
    text.trimmed.isEmpty ? nil : try LocalDate(typed: text, today: SystemClock.today)
  }

  private static func number(_ text: String, in limits: ClosedRange<Int>) throws -> Int {
    if let number = Int(text.trimmed), limits.contains(number) { return number }
    throw Failure(
      badInput: tr(
        "Give a whole number from {least} to {most}.", String(limits.lowerBound),
        String(limits.upperBound)))
  }
}
