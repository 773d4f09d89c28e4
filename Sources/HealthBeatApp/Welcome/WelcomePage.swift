import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// What an empty diary shows: the two ways to begin, and three settings that may be left alone.
/// Each setting is saved as it is made.
@MainActor
final class WelcomePage: Owner {
  let lifetime = Lifetime()
  let widget: StatusPage

  private let session: Session
  private let unitRow: ComboRow
  private let heightRow: EntryRow
  private let goalLabel: Label
  private let message: RowMessage
  private let messageLabel: Label
  /// The height row's text when it last matched the diary. Any other text is an unsaved edit.
  private var savedHeightText = ""
  /// True while the rows are being set from the diary, which makes them signal as if the user had.
  private var isUpdating = false

  init(session: Session) {
    let interface = Interface("welcome")
    self.session = session
    widget = interface["page"]
    unitRow = interface["unit"]
    heightRow = interface["height"]
    goalLabel = interface["goal"]
    messageLabel = interface["message"]
    message = RowMessage(label: messageLabel)

    let buttonSlot: Box = interface["buttons"]
    let buttons = Box(foldingColumns: [interface["add"], interface["import"]])
    buttonSlot.append(buttons)
    unitRow.setChoices(WeightUnit.allCases.map(\.name))
    widget.setIcon(named: Product.id)
    widget.nameBuiltInControls()
    update()

    unitRow.onSelect(owner: self) { $0.saveUnit() }
    heightRow.onEdit(owner: self) { $0.message.clear() }
    heightRow.onEnter(owner: self) { $0.saveHeight() }
    heightRow.onFocusLeave(owner: self) { $0.saveHeight() }
    session.diaryChanged.connect(owner: self) { $0.update() }
  }

  private func update() {
    isUpdating = true
    defer { isUpdating = false }
    let diary = session.diary
    unitRow.selectedIndex = WeightUnit.allCases.firstIndex(of: diary.unit) ?? 0
    widget.title =
      diary.settings.profile.name.map { tr("Welcome, {name}", $0.text) }
      ?? tr("Welcome to Health Beat")
    heightRow.title = diary.isAboutAdult ? tr("Height, for Your BMI") : tr("Height")
    goalLabel.text = Self.goalText(of: diary)
    let isEditingHeight = heightRow.text != savedHeightText
    guard !isEditingHeight else { return }
    savedHeightText = diary.settings.height?.text ?? ""
    heightRow.text = savedHeightText
  }

  private static func goalText(of diary: Diary) -> String {
    guard let goal = diary.settings.goal else { return trc("goal", "None") }
    return diary.settings.calmMode.showsFigures ? goal.text(in: diary.unit) : trc("goal", "Set")
  }

  private func saveUnit() {
    guard !isUpdating else { return }
    let unit = WeightUnit.allCases[unitRow.selectedIndex]
    save { try $0.setUnit(unit) }
  }

  /// An empty row clears the setting.
  private func saveHeight() {
    func parse(_ text: String) throws -> Height? {
      text.trimmed.isEmpty ? nil : try Height(parsing: text)
    }
    guard heightRow.text != savedHeightText,
      let height = message.validated(heightRow, takingFocus: false, parse)
    else { return }
    savedHeightText = heightRow.text
    save { try $0.setHeight(height) }
  }

  private func save(_ job: @escaping @Sendable (DiaryOperations) throws -> Void) {
    session.perform(owner: self, job) { page, result in
      guard let error = result.failure else { return }
      page.update()
      page.messageLabel.show(error.explanation)
    }
  }
}
