import GTKSupport
import Platform

/// A line of text to type in, with a title above it and room for an error below.
@MainActor
final class TitledField: Owner {
  let lifetime = Lifetime()
  /// Holds the title, the input and the message.
  let box: Box
  let input: TextField
  let message: FieldMessage
  private let titleLabel: Label
  /// A linked box around the input.
  private let line: Box

  /// With `isHeading` the title looks like a section's heading.
  init(
    _ title: String, placeholder: String = "", isHeading: Bool = false
  ) {
    let interface = Interface("field")
    box = interface["group"]
    input = interface["field"]
    message = FieldMessage(for: "field", in: interface)
    titleLabel = interface["title"]
    line = interface["line"]
    titleLabel.setStyle("caption-heading", !isHeading)
    titleLabel.setStyle("faint", !isHeading)
    titleLabel.setStyle("heading", isHeading)
    setTitle(title)
    input.placeholder = placeholder
    input.onEdit(owner: self) { $0.message.clear() }
  }

  /// Joins a button to the end of the input.
  func join(_ button: Widget) { line.append(button) }

  /// Lets the field be as narrow as a short number. A long title then loses its middle, so that a
  /// unit at its end stays.
  func allowNarrowWidth() {
    titleLabel.ellipsizeInMiddle()
    input.setLeastWidth(characters: 5)
  }

  var text: String {
    get { input.text }
    set { input.text = newValue }
  }

  func setTitle(_ title: String) {
    titleLabel.text = title
    input.setAccessibleName(title)
  }

  /// Returns what `parse` makes of the text. If that throws, it shows the error and returns nil.
  func validated<Value>(takingFocus: Bool = true, _ parse: (String) throws -> Value) -> Value? {
    do {
      return try parse(text)
    } catch {
      message.showError(error.explanationInForm, takingFocus: takingFocus)
      return nil
    }
  }
}
