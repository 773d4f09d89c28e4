import GTKSupport
import Platform

/// A field for a figure that may be left out. Calm mode edits a figure without showing it, so that
/// an empty field keeps it. A button then removes it.
@MainActor
final class OptionalField: Owner {
  let lifetime = Lifetime()
  let field = TitledField("")
  let removeChosen = Signal<Void>()
  private var removeButton: Button?

  func show(title: String, text: String, hidesValue: Bool) {
    field.setTitle(title)
    field.text = text
    field.input.placeholder = hidesValue ? tr("Hidden") : tr("Optional")
    if hidesValue, removeButton == nil { removeButton = addRemoveButton() }
    removeButton?.isVisible = hidesValue
    removeButton?.tooltip = tr("Remove {field}", title)
    removeButton?.useTooltipAsAccessibleName()
  }

  private func addRemoveButton() -> Button {
    let button = Button(iconName: "user-trash-symbolic")
    button.onClick(owner: self) { optional in
      optional.field.input.focus()
      optional.removeChosen.emit()
    }
    field.join(button)
    return button
  }
}
