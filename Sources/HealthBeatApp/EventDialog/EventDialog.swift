import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Adds a note, a dose or a phase, or edits one. `EventForm` decides what the typed text means.
@MainActor
final class EventDialog: Owner, DialogDelegate {
  let lifetime = Lifetime()
  /// Emitted with the event that was added or edited, after the dialog has closed.
  let saved = Signal<RecordID>()

  private let session: Session
  private let kindControl = SegmentedControl(DiaryEvent.Kind.allCases, title: \.title)
  private let fields = EventFields()
  private let dialog: Dialog
  private let dialogs: DialogStack
  private lazy var discardDialog = DiscardNoteDialog(closing: dialog, dialogs: dialogs)

  /// The form as it was last put into the fields. `form` adds what has been typed since.
  private var lastShownForm: EventForm
  private var isSaving = false
  /// True while the program writes to the fields, so that this is not taken for typing.
  private var isFillingFields = false

  init(session: Session, dialogs: DialogStack) {
    self.session = session
    self.dialogs = dialogs
    lastShownForm = EventForm(addingTo: Records(), now: SystemClock.now)
    dialog = Dialog(
      in: dialogs, title: "", confirm: tr("Save"), width: 380, body: [kindControl.box, fields.box])
    dialog.delegate = self
    connectSignals()
  }

  func add() {
    open(EventForm(addingTo: session.diary.records, now: SystemClock.now), title: tr("New Event"))
  }

  /// Opens as a repeat of the last dose of a medicine.
  func addDose(of medicine: String) {
    let last = session.diary.records.doses(of: medicine).last
    open(EventForm(repeating: last, now: SystemClock.now), title: tr("New Event"))
  }

  func edit(_ event: Saved<DiaryEvent>) {
    let title =
      switch event.value.kind {
      case .note: tr("Edit Note")
      case .dose: tr("Edit Dose")
      case .phase: tr("Edit Phase")
      }
    open(EventForm(editing: event), title: title)
  }

  var hasUnsavedChanges: Bool { form.hasChanges }

  func dialogShouldCancel() -> Bool {
    guard !isSaving else { return false }
    guard form.hasTypedNote else { return true }
    discardDialog.open()
    return false
  }

  /// The form with what is in the fields now. Setting it fills them in.
  private var form: EventForm {
    get {
      var form = lastShownForm
      form.texts = fields.texts
      return form
    }
    set {
      isFillingFields = true
      defer { isFillingFields = false }
      lastShownForm = newValue
      kindControl.selection = newValue.kind
      fields.show(newValue)
      fields.showRemark(newValue.alreadyLoggedText(in: session.diary.records, today: session.today))
    }
  }

  private func connectSignals() {
    dialog.confirmButton.onClick(owner: self) { $0.save() }
    fields.enterPressed.connect(owner: self) { $0.save() }
    // In the note, Enter alone starts a new line.
    dialog.card.onKey(phase: .capture, owner: self) { editor, keystroke in
      guard keystroke == Keystroke(.enter, .control) else { return false }
      editor.save()
      return true
    }
    kindControl.chosen.connect(owner: self) { editor, kind in editor.choose(kind) }
    fields.edited.connect(owner: self) { editor, field in
      guard !editor.isFillingFields, field == .date || field == .medicine else { return }
      editor.form.fitTimeToDate(today: SystemClock.today)
    }
  }

  private func open(_ newForm: EventForm, title: String) {
    guard !dialog.isOpen else { return }
    form = newForm
    fields.clearMessages()
    kindControl.box.isVisible = newForm.edited == nil
    dialog.setTitle(title)
    dialog.open(focusing: fields.input(of: newForm.fields[0]))
  }

  private func choose(_ kind: DiaryEvent.Kind) {
    // The kinds differ in height, and their buttons must stay under the pointer.
    dialog.keepTopInPlace()
    form.kind = kind
    fields.clearMessages()
    fields.input(of: form.fields[0]).focus()
  }

  private func save() {
    guard !isSaving, dialog.isOpen else { return }
    let event: DiaryEvent
    do {
      event = try form.event(today: SystemClock.today, zone: .local)
    } catch {
      return fields.message(of: error.field).showError(error.message)
    }
    isSaving = true
    session.perform(owner: self) { [original = form.edited] operations in
      guard let original else { return try operations.add(event) }
      return try operations.saveEdit(of: original, as: event)
    } then: { editor, result in
      editor.isSaving = false
      editor.dialog.showFailure(result.failure)
      guard case .success(let id) = result else { return }
      editor.dialog.close()
      editor.saved.emit(id)
    }
  }
}
