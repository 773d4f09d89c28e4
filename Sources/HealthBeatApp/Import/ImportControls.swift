import GTKSupport
import HealthBeatExchange
import HealthBeatModel
import Platform

/// The controls for the questions that an import's files leave open, such as the unit. Each shows
/// the answer that the preview is using.
@MainActor
final class ImportControls: Owner {
  let lifetime = Lifetime()
  let box = Box(vertical: true, spacing: 18)
  /// Emitted when the user has changed `options`.
  let optionsChanged = Signal<Void>()
  /// The options with all the answers that the user has given.
  var options = ImportOptions(zone: .local, today: SystemClock.today)

  private let unitControl = SegmentedControl(WrittenUnit.choices, title: \.buttonTitle)
  private let dateOrderControl = SegmentedControl(DateOrder.allCases, title: \.buttonTitle)
  private let yearDropDown = DropDown(accessibleName: tr("First Year"))
  private let skipUnusualCheckBox = CheckBox(tr("Leave out unusual readings"))
  private let unitSection: Box
  private let dateOrderSection: Box
  private let yearSection: Box
  /// The years that the drop-down lists.
  private var years: [Int] = []
  private var offersGrams = false
  /// True while `show` sets the controls, which makes them signal as if the user had.
  private var isUpdating = false

  init() {
    unitSection = Box(
      section: tr("Unit"), remark: tr("The file does not say. Please check the figures below."),
      unitControl.box)
    dateOrderSection = Box(
      section: tr("Date Order"), remark: tr("The dates can be read in more than one order."),
      dateOrderControl.box)
    yearSection = Box(
      section: tr("First Year"), remark: tr("The dates have no year. Choose that of the earliest."),
      yearDropDown)
    box.setChildren([unitSection, dateOrderSection, yearSection, skipUnusualCheckBox])

    unitControl.chosen.connect(owner: self) { controls, unit in
      controls.changeOptions { $0.unit = unit }
    }
    dateOrderControl.chosen.connect(owner: self) { controls, order in
      controls.changeOptions { $0.dateOrder = order }
    }
    yearDropDown.onSelect(owner: self) { controls in
      let index = controls.yearDropDown.selectedIndex
      guard controls.years.indices.contains(index) else { return }
      controls.changeOptions { $0.firstYear = controls.years[index] }
    }
    skipUnusualCheckBox.onToggle(owner: self) { controls in
      controls.changeOptions { $0.skipsUnusual = controls.skipUnusualCheckBox.isChecked }
    }
  }

  /// Shows the controls for the questions that this preview has, and hides the others.
  func show(_ summary: ImportSummary) {
    isUpdating = true
    defer { isUpdating = false }
    let questions = summary.preview.questions
    unitSection.isVisible = questions.unit != nil
    if let question = questions.unit {
      // Grams are offered only where they are likely, or where no other unit gives a weight.
      if options.unit == nil { offersGrams = question.answer == .grams }
      if !summary.preview.hasReadableRows { offersGrams = true }
      unitControl.showOnly(question.choices.filter { $0 != .grams || offersGrams })
      unitControl.selection = question.answer
    }
    dateOrderSection.isVisible = questions.dateOrder != nil
    if let question = questions.dateOrder {
      dateOrderControl.showOnly(question.choices)
      dateOrderControl.selection = question.answer
    }
    yearSection.isVisible = questions.firstYear != nil
    if let question = questions.firstYear {
      if years != question.choices { yearDropDown.setChoices(question.choices.map { String($0) }) }
      years = question.choices
      yearDropDown.selectedIndex = years.firstIndex(of: question.answer) ?? 0
    }
    skipUnusualCheckBox.isVisible = summary.hasUnusualReadings
    skipUnusualCheckBox.isChecked = options.skipsUnusual
    box.isVisible = box.children.contains(where: \.isVisible)
  }

  private func changeOptions(_ change: (inout ImportOptions) -> Void) {
    guard !isUpdating else { return }
    change(&options)
    optionsChanged.emit()
  }
}

extension WrittenUnit {
  fileprivate var buttonTitle: String { WeightUnit(spelling: rawValue)?.name ?? tr("Grams") }
}

extension DateOrder {
  fileprivate var buttonTitle: String {
    switch self {
    case .dayFirst: tr("Day First")
    case .monthFirst: tr("Month First")
    case .yearFirst: tr("Year First")
    }
  }
}
