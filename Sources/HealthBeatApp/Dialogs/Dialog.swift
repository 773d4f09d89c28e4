import GTKSupport
import Platform

/// A card centred in the window over a dimmed backdrop. libadwaita has such dialogs only from 1.5,
/// and they cannot be thrown.
@MainActor
final class Dialog: Layout {
  private static let margin = 10.0

  let layer: Box
  let card: Widget
  let confirmButton: Button
  /// While this says so, the card cannot be thrown away.
  var hasUnsavedChanges: @MainActor () -> Bool = { false }
  /// Asked on Escape, Cancel, Close and a throw. It may refuse.
  var mayCancel: @MainActor () -> Bool = { true }
  var onClose: @MainActor () -> Void = {}
  /// Called when a dialog above this one has closed.
  var onUncover: @MainActor () -> Void = {}

  private unowned let stack: DialogStack
  private let interface = Interface("dialog")
  private let body: Widget
  private let width: Double
  private let fade: Animator
  private var motion: CardMotion?

  /// With a `confirm` title the top has Cancel and that button, and otherwise a close button.
  init(
    in stack: DialogStack, title: String, confirm: String? = nil, width: Double,
    body children: [Widget]
  ) {
    (self.stack, self.width) = (stack, width)
    (layer, card, confirmButton) = (interface["layer"], interface["card"], interface["confirm"])
    body = Box(column: children, spacing: 18, styles: "dialog-body")
    fade = Animator(on: layer)
    layer.use(self)
    interface.widget("viewport").set("child", to: body)
    setTitle(title)
    confirmButton.title = confirm ?? ""
    confirmButton.isVisible = confirm != nil
    for (name, isShown) in ["cancel": confirm != nil, "close": confirm == nil] {
      interface.button(name).isVisible = isShown
      interface.button(name).onClick { [unowned self] in cancel() }
    }
    layer.nameStockControls()
    motion = CardMotion(of: self, handle: interface["header"])
  }

  var isOpen: Bool { stack.contains(self) }
  var isOnTop: Bool { stack.top === self }

  func setTitle(_ title: String) {
    interface.label("title").text = title
    // The scroller takes the focus in a dialog with nothing else that can.
    for widget in [card, interface.widget("scroller")] { widget.setAccessibleName(title) }
  }

  /// Says why the dialog's work could not be done. What was typed stays.
  func showFailure(_ error: (any Error)?) {
    interface.label("failure").show(error?.explanation)
    if let error { card.announce(error.explanation) }
  }

  /// Takes the keys at once, while it is still fading in.
  func open(focusing widget: Widget? = nil) {
    guard !isOpen else { return }
    showFailure(nil)
    motion?.reset()
    stack.push(self)
    (interface["scroller"] as Scroller).scrollToTop()
    if widget?.focus() != true { card.focus() }
    fade(to: 1)
  }

  /// Gives the window back at once, while it is still fading out.
  func close() {
    guard isOpen else { return }
    stack.remove(self)
    fade(to: 0)
    onClose()
    stack.top?.onUncover()
  }

  @discardableResult
  func cancel() -> Bool {
    guard mayCancel() else { return false }
    close()
    return true
  }

  private func fade(to opacity: Double) {
    let isFalling = motion?.isFalling == true
    fade.move(
      from: layer["opacity"], to: opacity,
      isFalling ? .linear(seconds: CardMotion.fallSeconds) : .easeOut(seconds: 0.25)
    ) {
      [unowned self] value in
      // A thrown card stays solid, and only its backdrop fades.
      interface.widget(isFalling ? "backdrop" : "layer")["opacity"] = value
      trace("dialog \(value)")
    } done: { [unowned self] in
      guard opacity == 0 else { return }
      (layer.isVisible, layer["opacity"]) = (false, 0.0)
    }
    if !isFalling { interface.widget("backdrop")["opacity"] = 1.0 }
  }

  func widths() -> Extent { Extent() }
  func heights(forWidth width: Double?) -> Extent { Extent() }

  func arrange(width: Double, height: Double) {
    interface.widget("backdrop").place(x: 0, y: 0, width: width, height: height)
    let cardWidth = max(
      card.widths().minimum, min(self.width * Appearance.textScale, width - 2 * Self.margin))
    // The scroller asks for little, so the body's own height takes its place.
    let scroller = interface.widget("scroller").heights(forWidth: cardWidth).natural
    let wanted =
      card.heights(forWidth: cardWidth).natural - scroller
      + max(scroller, body.heights(forWidth: cardWidth).natural + 2)
    let cardHeight = min(wanted, height - 2 * Self.margin)
    let pose = motion?.pose ?? CardMotion.Pose()
    card.place(
      x: (width - cardWidth) / 2 + pose.x, y: max(0, height - cardHeight) / 2 + pose.y,
      width: cardWidth, height: cardHeight,
      turnedBy: pose.degrees)
  }
}
