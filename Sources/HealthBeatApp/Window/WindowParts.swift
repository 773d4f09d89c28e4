import GTKSupport

/// The parts of the window that stay when the diary in view is replaced. Only the window and its
/// `DiaryView` hold this. A feature is given just the parts that it uses.
@MainActor
struct WindowParts {
  let window: Window
  /// For a `DiaryView`, this is its person's own state.
  var state: StoredState
  let pager: Pager
  let dialogs: DialogStack
  /// Covers the whole window. Dialogs and the goal's badge are shown in it.
  let overlay: Overlay
  let toasts: Toasts
  /// The place under the header bar for a banner.
  let bannerSlot: Box
  /// Nil in the demo, which offers nothing that needs it.
  var service: BackgroundService?

  /// `interface` is window.ui.
  init(from interface: Interface, state: StoredState) {
    self.state = state
    window = interface["window"]
    overlay = interface["overlay"]
    toasts = Toasts(in: interface["toasts"])
    bannerSlot = interface["banner-slot"]
    pager = Pager(in: interface["pager"])
    dialogs = DialogStack(in: overlay, over: interface["frame"])
  }
}
