import GTKSupport
import Glibc
import Platform

/// Shows why a value was refused, beside its field, and gives the field a brief, damped shake.
@MainActor
final class Objection: Layout {
  private let holder: Box
  private let field: Widget
  private let label: Label
  private let animator: Animator
  private var offset = 0.0

  /// The interface has a box `name-shaker` around the field `name`, and a label `name-problem`.
  init(to name: String, in interface: Interface) {
    (holder, field, label) = (
      interface["\(name)-shaker"], interface[name], interface["\(name)-problem"]
    )
    animator = Animator(on: holder)
    holder.use(self)
  }

  func raise(_ message: String, takingFocus: Bool = true) {
    show(message, isError: true)
    if takingFocus { field.focus() }
    animator.move(from: 0, to: 1, .linear(seconds: 0.4)) { [unowned self] time in
      offset = 10 * (1 - time) * (1 - time) * sin(time * 6 * .pi)
      trace("shake \(offset)")
      holder.rearrange()
    }
  }

  /// A question about a value that is allowed.
  func ask(_ message: String) {
    show(message, isError: false)
    field.focus()
  }

  func withdraw() { if label.isVisible { show(nil, isError: false) } }

  private func show(_ message: String?, isError: Bool) {
    label.show(message)
    label.setStyle("error", isError)
    field.setInvalid(isError)
    field.setAccessibleDescription(message ?? "")
    message.map(field.announce)
  }

  func widths() -> Extent { holder.children[0].widths() }
  func heights(forWidth width: Double?) -> Extent { holder.children[0].heights(forWidth: width) }
  func arrange(width: Double, height: Double) {
    holder.children[0].place(x: offset, y: 0, width: width, height: height)
  }
}

/// A line of text to type in, under its title.
@MainActor
final class Field {
  let group: Widget
  let input: TextField
  let objection: Objection
  private let titleLabel: Label

  init(
    _ title: String, placeholder: String = "", isHeading: Bool = false,
    beside button: Widget? = nil, onEnter: @escaping @MainActor () -> Void
  ) {
    let interface = Interface("field")
    (group, input, objection) = (
      interface["group"], interface["field"], Objection(to: "field", in: interface)
    )
    titleLabel = interface["title"]
    for style in ["caption-heading", "faint"] { titleLabel.setStyle(style, !isHeading) }
    titleLabel.setStyle("heading", isHeading)
    setTitle(title)
    input["placeholder-text"] = placeholder
    input.on("activate", onEnter)
    input.on("changed") { [unowned objection] in objection.withdraw() }
    if let button { (interface["line"] as Box).append(button) }
  }

  func setTitle(_ title: String) {
    titleLabel.text = title
    input.setAccessibleName(title)
  }

  /// Reads the text, and objects where that fails.
  func value<Value>(takingFocus: Bool = true, _ read: (String) throws -> Value) -> Value? {
    do {
      return try read(input.text)
    } catch {
      objection.raise(error.explanation, takingFocus: takingFocus)
      return nil
    }
  }
}
