import GTKSupport

/// Tells the user how something went: a toast for a success, and a dialog for a failure.
@MainActor
final class Feedback {
  let toasts: Toasts
  private let dialogs: DialogStack
  private lazy var failureDialog = FailureDialog(dialogs: dialogs)

  init(toastOverlay: ToastOverlay, dialogs: DialogStack) {
    toasts = Toasts(in: toastOverlay)
    self.dialogs = dialogs
  }

  /// Shows the error in the dialog that is open, or else in one of its own. A toast would be too
  /// short for it, and too easy to miss.
  func showFailure(_ error: any Error) {
    if let dialog = dialogs.top { dialog.showFailure(error) } else { failureDialog.open(error) }
  }
}
