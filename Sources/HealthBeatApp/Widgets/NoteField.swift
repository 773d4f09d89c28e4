import GTKSupport

/// Several lines of text to type in, with the title "Note" above and room for an error below.
@MainActor
final class NoteField: Owner {
  let lifetime = Lifetime()
  let box: Box
  let input: TextArea
  let message: FieldMessage

  init() {
    let interface = Interface("note-field")
    box = interface["note-group"]
    input = interface["note"]
    message = FieldMessage(for: "note", in: interface)
    input.keepInsertedTextSafe()
    input.onEdit(owner: self) { $0.message.clear() }
  }
}
