import GTKSupport
import Platform

/// A card centred in the window over a dimmed backdrop. It fades in and out, and can be dragged or
/// thrown away by its header. libadwaita has such dialogs only from 1.5, and they cannot be thrown.
@MainActor
final class Dialog: Owner, CustomLayout {
  /// The least gap between the card and the window's edge.
  private static let margin = 10.0
  /// Extra height for the body, so that rounding never makes it scroll.
  private static let spareHeight = 2.0
  private static let fadeSeconds = 0.25

  let lifetime = Lifetime()
  /// Covers the window, and holds the backdrop and the card.
  let root: Box
  let card: Widget
  let confirmButton: Button
  weak var delegate: (any DialogDelegate)?

  /// Weak, because the stack holds the dialogs that are open.
  private weak var stack: DialogStack?
  private let backdrop: Widget
  private let titleLabel: Label
  private let failureLabel: Label
  private let scroller: Scroller
  private let body: Widget
  private let preferredWidth: Double
  private let fadeAnimator: Animator
  private let motion: CardMotion
  private let layout: LayoutWatcher
  private var fieldToReveal: Widget?
  private var isThrown = false
  /// Where the card's top was last placed, and whether it is to stay there.
  private var cardTop = 0.0
  private var isTopKept = false

  /// With a `confirm` title the header has Cancel and that button, and otherwise a close button.
  /// `width` is the card's width for text at 100%.
  init(
    in stack: DialogStack, title: String, confirm: String? = nil, width: Double,
    body children: [Widget]
  ) {
    let interface = Interface("dialog")
    self.stack = stack
    root = interface["root"]
    card = interface["card"]
    confirmButton = interface["confirm"]
    backdrop = interface["backdrop"]
    titleLabel = interface["title"]
    failureLabel = interface["failure"]
    scroller = interface["scroller"]
    body = Box(column: children, spacing: 18, styles: "dialog-body")
    preferredWidth = width
    fadeAnimator = Animator(on: root)
    motion = CardMotion(of: card, in: root, handle: interface["header"])
    layout = LayoutWatcher(of: root)

    root.setLayout(self)
    let viewport: ScrollViewport = interface["viewport"]
    viewport.setChild(body)
    setTitle(title)
    let cancelButton: Button = interface["cancel"]
    let closeButton: Button = interface["close"]
    confirmButton.title = confirm ?? ""
    confirmButton.isVisible = confirm != nil
    cancelButton.isVisible = confirm != nil
    closeButton.isVisible = confirm == nil
    cancelButton.onClick(owner: self) { $0.cancel() }
    closeButton.onClick(owner: self) { $0.cancel() }
    motion.released.connect(owner: self) { dialog, velocity in dialog.cardReleased(at: velocity) }
    layout.laidOut.connect(owner: self) { $0.scrollToRevealedField() }
    scroller.onKey(phase: .capture, owner: self) { $0.revealFocus(ifMenuKey: $1) }
    root.nameBuiltInControls()
  }

  var isOpen: Bool { stack?.contains(self) == true }
  var isOnTop: Bool { stack?.top === self }

  func setTitle(_ title: String) {
    titleLabel.text = title
    card.setAccessibleName(title)
    // The scroller takes the focus in a dialog that has nothing else to focus.
    scroller.setAccessibleName(title)
  }

  /// Shows an error above the body, which stays as it is. Nil removes the error.
  func showFailure(_ error: (any Error)?) {
    failureLabel.show(error?.explanation)
    if let error { card.announce(error.explanation) }
  }

  /// Until the dialog is next opened, a change in its height moves only its bottom, if there is room.
  func keepTopInPlace() { isTopKept = true }

  func scrollToTop() { scroller.scrollToTop() }

  /// Focuses a field that was just added to the body. GTK cannot scroll to it before it has a place,
  /// so this does that after the next layout.
  func focusNewField(_ field: Widget) {
    field.focus()
    reveal(field)
  }

  /// Scrolls a widget of the body towards the middle, after the next layout.
  func reveal(_ field: Widget) {
    fieldToReveal = field
    layout.request()
  }

  /// The dialog takes the keyboard at once, while it is still fading in. If another is open, this
  /// one takes its place until it closes.
  func open(focusing widget: Widget? = nil) {
    guard !isOpen else { return }
    showFailure(nil)
    isTopKept = false
    let replaced = stack?.top
    stack?.push(self)
    returnCardToCentre()
    scroller.scrollToTop()
    if widget?.focus() != true { card.focus() }
    if let replaced {
      replaced.showAtOnce(false)
      showAtOnce(true)
    } else {
      fade(to: 1)
    }
  }

  /// Also closes any dialogs that were opened from this one. If this one was opened from another,
  /// that comes back. Otherwise the window can be used at once, while the card is still fading out.
  func close() {
    guard let stack, isOpen else { return }
    let visible = stack.top
    let closed = stack.remove(self) { $0.showAtOnce(true) }
    if stack.top == nil || isThrown { visible?.fade(to: 0) } else { visible?.showAtOnce(false) }
    for dialog in closed.reversed() { dialog.delegate?.dialogDidClose() }
    stack.top?.delegate?.dialogDidReturnToTop()
  }

  /// Closes the dialog unless its delegate refuses. Returns whether it closed.
  @discardableResult
  func cancel() -> Bool {
    guard delegate?.dialogShouldCancel() != false else { return false }
    close()
    return true
  }

  /// A thrown card is placed at once. Until the next layout it would lie where it fell, off the
  /// screen, and GTK could not place a menu that a key opens on it.
  private func returnCardToCentre() {
    motion.reset()
    guard isThrown, let overlay = root.parent else { return }
    isThrown = false
    placeChildren(width: overlay.width, height: overlay.height)
  }

  /// GTK cannot place a menu on a field that is scrolled away, so the key brings that field back.
  /// Returns whether it did.
  private func revealFocus(ifMenuKey keystroke: Keystroke) -> Bool {
    guard keystroke.opensTextPopover, let field = scroller.focusedWidget, field.isWithin(body)
    else { return false }
    let top = field.convert(.zero, to: scroller).y
    guard top + field.height < 0 || top > scroller.height else { return false }
    reveal(field)
    return true
  }

  private func scrollToRevealedField() {
    guard let field = fieldToReveal else { return }
    fieldToReveal = nil
    let middle = field.convert(.zero, to: scroller).y + field.height / 2
    scroller.scroll(by: middle - scroller.height / 2)
  }

  private func cardReleased(at velocity: CardMotion.Velocity) {
    // This is set before `cancel()`, because a thrown dialog fades differently.
    isThrown = velocity.isThrow && delegate?.hasUnsavedChanges != true
    if isThrown, cancel() {
      motion.fall(at: velocity)
    } else {
      isThrown = false
      motion.snapBack()
    }
  }

  /// Shows or hides the dialog without fading, so that the backdrop stays as it is when one dialog
  /// takes another's place.
  private func showAtOnce(_ isShown: Bool) {
    fadeAnimator.stop()
    backdrop.opacity = 1
    root.opacity = isShown ? 1 : 0
    root.isVisible = isShown
  }

  private func fade(to opacity: Double) {
    // A thrown card stays solid while it falls, and only its backdrop fades.
    let fadingWidget = isThrown ? backdrop : root
    let curve: Animator.Curve =
      isThrown ? .linear(seconds: CardMotion.fallSeconds) : .easeOut(seconds: Self.fadeSeconds)
    if !isThrown { backdrop.opacity = 1 }
    fadeAnimator.animate(from: root.opacity, to: opacity, curve, owner: self) { _, value in
      fadingWidget.opacity = value
      trace("dialog \(value)")
    } done: { dialog in
      guard opacity == 0 else { return }
      dialog.root.isVisible = false
      dialog.root.opacity = 0
    }
  }

  // MARK: CustomLayout

  func measureWidth() -> SizeRequest { SizeRequest() }
  func measureHeight(forWidth width: Double?) -> SizeRequest { SizeRequest() }

  func placeChildren(width: Double, height: Double) {
    backdrop.place(x: 0, y: 0, width: width, height: height)
    let fittingWidth = min(preferredWidth * Appearance.textScale, width - 2 * Self.margin)
    let cardWidth = max(card.measureWidth().minimum, fittingWidth)
    let cardHeight = min(heightWithoutScrolling(forWidth: cardWidth), height - 2 * Self.margin)
    let spareHeight = max(0, height - cardHeight)
    cardTop = isTopKept ? min(cardTop, max(0, spareHeight - Self.margin)) : spareHeight / 2
    card.place(
      x: (width - cardWidth) / 2 + motion.offset.x,
      y: cardTop + motion.offset.y,
      width: cardWidth, height: cardHeight, rotatedBy: motion.offset.degrees)
  }

  /// A scroller asks for little height, so the height of the body inside it is counted instead.
  private func heightWithoutScrolling(forWidth width: Double) -> Double {
    let cardHeight = card.measureHeight(forWidth: width).natural
    let scrollerHeight = scroller.measureHeight(forWidth: width).natural
    let bodyHeight = body.measureHeight(forWidth: width).natural + Self.spareHeight
    return cardHeight - scrollerHeight + max(scrollerHeight, bodyHeight)
  }
}
