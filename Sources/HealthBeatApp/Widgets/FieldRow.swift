import GTKSupport

/// A row of a boxed list with a line of text to type in. Its errors show beneath the list.
@MainActor
struct FieldRow {
  let row: ActionRow
  let input: TextField
  let message: FieldMessage
  /// A linked box around the input.
  private let line: Box

  /// For the input with the id `NAME`, the interface must have the row `NAME-row`, the box
  /// `NAME-line`, and what `FieldMessage` needs.
  init(_ name: String, in interface: Interface) {
    row = interface["\(name)-row"]
    input = interface[name]
    line = interface["\(name)-line"]
    message = FieldMessage(for: name, in: interface)
  }

  func setTitle(_ title: String) {
    row.title = title
    input.setAccessibleName(title)
  }

  func setSubtitle(_ subtitle: String?) { row.subtitle = subtitle ?? "" }

  /// Joins a button to the end of the input.
  func join(_ button: Widget) { line.append(button) }
}
