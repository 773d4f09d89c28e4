import GTKSupport

/// A label under a group of rows, which says what is wrong with the text in one of them.
@MainActor
final class RowMessage {
  private let label: Label
  private var invalidRow: EntryRow?

  init(label: Label) { self.label = label }

  /// Returns what `parse` makes of the row's text. If that throws, it shows the error and returns nil.
  func validated<Value>(
    _ row: EntryRow, takingFocus: Bool = true, _ parse: (String) throws -> Value
  ) -> Value? {
    do {
      return try parse(row.text)
    } catch {
      showError(error.explanationInForm, about: row)
      if takingFocus { row.editor.focus() }
      return nil
    }
  }

  func clear() {
    label.show(nil)
    invalidRow?.setInvalid(false)
    invalidRow?.editor.setAccessibleDescription("")
    invalidRow = nil
  }

  private func showError(_ text: String, about row: EntryRow) {
    clear()
    invalidRow = row
    label.show(text)
    row.setInvalid(true)
    row.editor.setAccessibleDescription(text)
    row.announce(text)
  }
}
