import GTKSupport

/// The open dialogs. Only the top one gets the pointer, the keys and a screen reader's attention.
@MainActor
final class DialogStack {
  /// Called with true before the first dialog opens, and with false after the last has closed.
  var onCover: @MainActor (Bool) -> Void = { _ in }
  /// Called where the focus has no place to return to.
  var onFocusLost: @MainActor () -> Void = {}

  private let layers: Overlay
  private let content: Widget
  private var open: [(dialog: Dialog, focusBefore: Widget?)] = []

  init(in layers: Overlay, over content: Widget) { (self.layers, self.content) = (layers, content) }

  var top: Dialog? { open.last?.dialog }

  func contains(_ dialog: Dialog) -> Bool { open.contains { $0.dialog === dialog } }

  func push(_ dialog: Dialog) {
    let (beneath, focus) = (top?.layer ?? content, content.focused)
    if open.isEmpty { onCover(true) }
    open.append((dialog, focus))
    if dialog.layer.parent == nil { layers.add(dialog.layer) }
    dialog.layer.raise()
    dialog.layer.isVisible = true
    dialog.layer.setReachable(true)
    beneath.setReachable(false)
  }

  func remove(_ dialog: Dialog) {
    while let top, top !== dialog { top.close() }
    guard top === dialog else { return }  // It closed itself on being uncovered.
    let focus = open.removeLast().focusBefore
    let beneath = top?.layer ?? content
    beneath.setReachable(true)
    if open.isEmpty { onCover(false) }
    let hasReturned =
      focus?.isMapped == true && focus?.isWithin(beneath) == true && focus?.focus() == true
    if !hasReturned {
      if let top { top.card.focus() } else { onFocusLost() }
    }
    if dialog.layer.containsFocus { dialog.layer.dropFocus() }
    dialog.layer.setReachable(false)
  }

  func closeAll() { open.first?.dialog.close() }
}
