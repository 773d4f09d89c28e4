import GTKSupport

/// The dialogs that are open in a window. Only the top one is shown. The others wait, with all that
/// was typed in them, until it closes.
@MainActor
final class DialogStack {
  private struct OpenDialog {
    let dialog: Dialog
    /// What had the focus before the dialog opened.
    let previousFocus: Widget?
  }

  /// Emitted with true before the first dialog opens, and with false after the last has closed.
  let coverChanged = Signal<Bool>()
  /// Emitted when the last dialog has closed, and the widget that had the focus before it is gone.
  let focusLost = Signal<Void>()

  private let overlay: Overlay
  private let content: Widget
  private var openDialogs: [OpenDialog] = []

  /// Dialogs are shown in `overlay`, and cover `content`.
  init(in overlay: Overlay, over content: Widget) {
    self.overlay = overlay
    self.content = content
  }

  var top: Dialog? { openDialogs.last?.dialog }

  var hasUnsavedChanges: Bool {
    openDialogs.contains { $0.dialog.delegate?.hasUnsavedChanges == true }
  }

  func contains(_ dialog: Dialog) -> Bool { openDialogs.contains { $0.dialog === dialog } }

  func closeAll() { openDialogs.first?.dialog.close() }

  /// For `Dialog.open`.
  func push(_ dialog: Dialog) {
    let covered = top?.root ?? content
    let previousFocus = content.focusedWidget
    if openDialogs.isEmpty { coverChanged.emit(true) }
    openDialogs.append(OpenDialog(dialog: dialog, previousFocus: previousFocus))
    if dialog.root.parent == nil { overlay.add(dialog.root, owner: dialog) }
    dialog.root.raise()
    dialog.root.isVisible = true
    dialog.root.setReachable(true)
    covered.setReachable(false)
  }

  /// For `Dialog.close`. Removes the dialog and all that were opened after it, and returns them.
  /// `reveal` is called with the dialog that is then on top, if there is one.
  func remove(_ dialog: Dialog, reveal: (Dialog) -> Void) -> [Dialog] {
    guard let index = openDialogs.firstIndex(where: { $0.dialog === dialog }) else { return [] }
    let previousFocus = openDialogs[index].previousFocus
    let removed = openDialogs[index...].map(\.dialog)
    openDialogs.removeSubrange(index...)
    let uncovered = top?.root ?? content
    uncovered.setReachable(true)
    if let top { reveal(top) } else { coverChanged.emit(false) }
    returnFocus(to: previousFocus, within: uncovered)
    for dialog in removed {
      dialog.root.dropFocus()
      dialog.root.setReachable(false)
    }
    return removed
  }

  private func returnFocus(to widget: Widget?, within uncovered: Widget) {
    if let widget, widget.isMapped, widget.isWithin(uncovered), widget.focus() { return }
    if let top { top.card.focus() } else { focusLost.emit() }
  }
}
