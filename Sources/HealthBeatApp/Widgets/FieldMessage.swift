import GTKSupport
import Glibc
import Platform

/// Shows an error or a question under a field. An error also gives the field a brief shake.
@MainActor
final class FieldMessage: Owner, CustomLayout {
  private static let shakeSeconds = 0.4
  private static let shakePixels = 10.0
  private static let shakeCycles = 3.0

  let lifetime = Lifetime()
  private let field: Widget
  private let label: Label
  /// A box around the field, whose only child moves sideways during a shake.
  private let shaker: Box
  private let animator: Animator
  private var shakeOffset = 0.0

  /// For the field with the id `NAME`, the interface must have a box `NAME-shaker` around it and a
  /// label `NAME-message`.
  init(for name: String, in interface: Interface) {
    field = interface[name]
    label = interface["\(name)-message"]
    shaker = interface["\(name)-shaker"]
    animator = Animator(on: shaker)
    shaker.setLayout(self)
  }

  func showError(_ text: String, takingFocus: Bool = true) {
    show(text, isError: true)
    if takingFocus { field.focus() }
    shake()
  }

  /// Asks about a value that is allowed, but may be a mistake.
  func showQuestion(_ text: String) {
    show(text, isError: false)
    field.focus()
  }

  func clear() {
    if label.isVisible { show(nil, isError: false) }
  }

  private func show(_ text: String?, isError: Bool) {
    label.show(text)
    label.setStyle("error", isError)
    field.setInvalid(isError)
    field.setAccessibleDescription(text ?? "")
    if let text { field.announce(text) }
  }

  private func shake() {
    let curve = Animator.Curve.linear(seconds: Self.shakeSeconds)
    animator.animate(from: 0, to: 1, curve, owner: self) { message, progress in
      let amplitude = Self.shakePixels * (1 - progress) * (1 - progress)
      message.shakeOffset = amplitude * sin(progress * Self.shakeCycles * 2 * .pi)
      trace("shake \(message.shakeOffset)")
      message.shaker.setNeedsLayout()
    }
  }

  // MARK: CustomLayout

  private var shakenChild: Widget { shaker.children[0] }

  func measureWidth() -> SizeRequest { shakenChild.measureWidth() }

  func measureHeight(forWidth width: Double?) -> SizeRequest {
    shakenChild.measureHeight(forWidth: width)
  }

  func placeChildren(width: Double, height: Double) {
    shakenChild.place(x: shakeOffset, y: 0, width: width, height: height)
  }
}
