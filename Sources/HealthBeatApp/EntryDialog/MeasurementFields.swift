import GTKSupport
import HealthBeatModel
import Platform

/// The entry dialog's body fat and measurements in two columns, and the buttons that bring more.
@MainActor
final class MeasurementFields: Owner {
  private static let columnCount = 2

  let lifetime = Lifetime()
  let box: Box
  let bodyFat = OptionalField()
  let addButton: Button
  let moreButton: Button
  /// Emitted when the text in a measurement's field has changed.
  let edited = Signal<Void>()
  let enterPressed = Signal<Void>()
  /// Emitted with the index of a measurement whose hidden value is to be removed.
  let removeChosen = Signal<Int>()

  private let grid = Box()
  private let columns = FoldingColumns([], mostColumns: columnCount)
  /// Fields are kept for the next form, so there may be more than are in use.
  private var fields: [OptionalField] = []

  /// `interface` is entry-dialog.ui.
  init(in interface: Interface) {
    addButton = interface["add-measurement"]
    moreButton = interface["more-measurements"]
    box = Box(column: [grid, interface["measurement-buttons"]], spacing: 6)
    grid.adoptLayout(columns)
    append(bodyFat)
  }

  subscript(index: Int) -> TitledField { fields[index].field }

  func show(_ form: EntryForm) {
    bodyFat.field.box.isVisible = !form.editsOnlyMeasurements
    bodyFat.show(title: tr("Body fat (%)"), text: form.texts.bodyFat, hidesValue: form.hidesBodyFat)
    while fields.count < form.measurements.count { addField() }
    for (optional, input) in zip(fields, form.measurements) {
      optional.show(title: input.title, text: input.text, hidesValue: input.hidesValue)
    }
    for (index, optional) in fields.enumerated() {
      optional.field.box.isVisible = index < form.measurements.count
    }
    let count = form.foldedMeasurements.count
    moreButton.isVisible = count > 0
    moreButton.title = trn("Show {count} More", "Show {count} More", count)
  }

  func clearMessages() {
    for optional in fields + [bodyFat] { optional.field.message.clear() }
  }

  private func addField() {
    let index = fields.count
    let optional = OptionalField()
    optional.field.input.onEdit(owner: self) { $0.edited.emit() }
    optional.removeChosen.connect(owner: self) { $0.removeChosen.emit(index) }
    fields.append(optional)
    append(optional)
  }

  private func append(_ optional: OptionalField) {
    optional.field.allowNarrowWidth()
    optional.field.input.onEnter(owner: self) { $0.enterPressed.emit() }
    columns.children.append(optional.field.box)
    grid.append(optional.field.box)
  }
}
