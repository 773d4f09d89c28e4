import GTKSupport
import Platform

/// The fields of the event dialog. Those that the chosen kind does not have are hidden.
@MainActor
final class EventFields: Owner {
  typealias Field = EventForm.Field

  let lifetime = Lifetime()
  let box: Box
  /// Emitted when the text in a field of one line has changed.
  let edited = Signal<Field>()
  let enterPressed = Signal<Void>()

  private let note = NoteField()
  private let lines: [Field: TitledField]
  private let amountAndSite: Box
  private let remarkLabel = Label(styles: "caption", "faint", wraps: true)
  private let datePickers: [DatePicker]

  init() {
    let medicine = TitledField(tr("Medicine"))
    let amount = TitledField(tr("Amount"), placeholder: tr("Such as 2.5 mg"))
    let site = TitledField(tr("Site"))
    let phaseName = TitledField(tr("Name"), placeholder: tr("Such as Holiday or Marathon Training"))
    let date = TitledField("")
    let time = TitledField(tr("Time"), placeholder: tr("Optional"))
    let end = TitledField(tr("End"), placeholder: tr("Optional"))
    lines = [
      .medicine: medicine, .amount: amount, .site: site, .phaseName: phaseName, .date: date,
      .time: time, .end: end,
    ]
    datePickers = [
      DatePicker(for: date.input, title: tr("Choose Date")),
      DatePicker(for: end.input, title: tr("Choose End Date")),
    ]
    date.join(datePickers[0].button)
    end.join(datePickers[1].button)
    amountAndSite = Box(foldingColumns: [amount.box, site.box])
    let days = Box(foldingColumns: [date.box, time.box, end.box], mostColumns: 2)
    box = Box(
      column: [
        note.box, medicine.box, amountAndSite, phaseName.box,
        Box(column: [days, remarkLabel], spacing: 6),
      ], spacing: 18)

    for (field, line) in lines {
      line.input.onEdit(owner: self) { $0.edited.emit(field) }
      line.input.onEnter(owner: self) { $0.enterPressed.emit() }
    }
  }

  var texts: [Field: String] {
    var texts = lines.mapValues(\.text)
    texts[.note] = note.input.text
    return texts
  }

  func show(_ form: EventForm) {
    note.input.text = form.text(.note)
    note.box.isVisible = form.fields.contains(.note)
    for (field, line) in lines {
      line.text = form.text(field)
      line.box.isVisible = form.fields.contains(field)
    }
    amountAndSite.isVisible = form.fields.contains(.amount)
    lines[.date]?.setTitle(form.fields.contains(.end) ? tr("Start") : tr("Date"))
    lines[.site]?.input.placeholder = form.lastSite.map { tr("Last: {site}", $0) } ?? tr("Optional")
  }

  /// Shows a line under the date, or none for nil.
  func showRemark(_ text: String?) { remarkLabel.show(text) }

  func input(of field: Field) -> Widget { lines[field]?.input ?? note.input }

  func message(of field: Field) -> FieldMessage { lines[field]?.message ?? note.message }

  func clearMessages() {
    for field in Field.allCases { message(of: field).clear() }
  }
}
