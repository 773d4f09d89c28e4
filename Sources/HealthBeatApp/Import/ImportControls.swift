import GTKSupport
import HealthBeatExchange
import HealthBeatModel
import Platform

/// The controls for what an import's files leave open. Each shows the answer that is in use.
@MainActor
final class ImportControls {
  let box = Box(vertical: true, spacing: 18)
  var onChange: @MainActor (_ edit: (inout ImportOptions) -> Void) -> Void = { _ in }

  private let unit = Segments(WeightUnit.allCases.map(\.name))
  private let order = Segments([tr("Day First"), tr("Month First"), tr("Year First")])
  private let column = DropDown(name: tr("Weight Column"))
  private let skipUnusual = CheckBox(tr("Leave out unusual readings"))
  private let unitSection: Box
  private let orderSection: Box
  private let columnSection: Box
  private var columns: [ImportColumn] = []
  private var isFilling = false

  init() {
    unitSection = Box(
      section: tr("Unit"), remark: tr("The file does not say. Please check the figures below."),
      unit.box)
    orderSection = Box(
      section: tr("Date Order"), remark: tr("The dates can be read in more than one order."),
      order.box)
    columnSection = Box(section: tr("Weight Column"), column)
    box.setChildren([columnSection, unitSection, orderSection, skipUnusual])
    unit.onChoose = { [unowned self] index in onChange { $0.unit = WeightUnit.allCases[index] } }
    order.onChoose = { [unowned self] index in onChange { $0.dateOrder = DateOrder.allCases[index] }
    }
    column.onChange(of: "selected") { [unowned self] in
      guard !isFilling, columns.indices.contains(column.selected) else { return }
      onChange { $0.weightColumn = columns[column.selected].option }
    }
    skipUnusual.on("toggled") { [unowned self] in
      if !isFilling { onChange { $0.skipsUnusual = skipUnusual["active"] } }
    }
  }

  func show(_ preview: ImportPreview, options: ImportOptions) {
    isFilling = true
    defer { isFilling = false }
    let questions = preview.questions
    unitSection.isVisible = questions.unit != nil
    if let question = questions.unit {
      unit.offer(question.choices, of: WeightUnit.allCases, chosen: question.answer)
    }
    orderSection.isVisible = questions.dateOrder != nil
    if let question = questions.dateOrder {
      order.offer(question.choices, of: DateOrder.allCases, chosen: question.answer)
    }
    columnSection.isVisible = questions.weightColumn != nil
    if let question = questions.weightColumn {
      if columns != question.choices { column.setChoices(question.choices.map(\.title)) }
      columns = question.choices
      column.selected = columns.firstIndex(of: question.answer) ?? 0
    }
    skipUnusual.isVisible = !preview.unusual.isEmpty
    skipUnusual["active"] = options.skipsUnusual
    box.isVisible = box.children.contains(where: \.isVisible)
  }
}
