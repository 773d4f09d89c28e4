import GTKSupport

/// A pair of buttons that step back and forth through something, such as pages.
@MainActor
final class ArrowButtons: Owner {
  let lifetime = Lifetime()
  /// Emitted with -1 for the previous item, and with 1 for the next.
  let stepped = Signal<Int>()
  private let previous: Button
  private let next: Button

  init(previous: Button, next: Button) {
    self.previous = previous
    self.next = next
    previous.onClick(owner: self) { $0.stepped.emit(-1) }
    next.onClick(owner: self) { $0.stepped.emit(1) }
  }

  var isVisible: Bool {
    get { previous.isVisible }
    set {
      previous.isVisible = newValue
      next.isVisible = newValue
    }
  }

  func setNames(_ names: (previous: String, next: String)) {
    previous.tooltip = names.previous
    next.tooltip = names.next
    for button in [previous, next] { button.useTooltipAsAccessibleName() }
  }

  /// A button that is switched off hands the focus to the other, so that the keyboard keeps its place.
  func update(hasPrevious: Bool, hasNext: Bool) {
    let previousLosesFocus = previous.containsFocus && !hasPrevious
    let nextLosesFocus = next.containsFocus && !hasNext
    previous.isSensitive = hasPrevious
    next.isSensitive = hasNext
    if previousLosesFocus { next.focus() }
    if nextLosesFocus { previous.focus() }
  }
}
