import GTKSupport

/// Tells the user how something went: a toast for a success, and a dialog for a failure.
@MainActor
final class Feedback: Owner {
  let lifetime = Lifetime()
  let toasts: Toasts
  private let dialogs: DialogStack
  private lazy var failureDialog = FailureDialog(dialogs: dialogs)

  init(toasts: Toasts, dialogs: DialogStack) {
    self.toasts = toasts
    self.dialogs = dialogs
    // A toast about one diary must not stay up over another.
    lifetime.onEnd { toasts.dismiss() }
  }

  /// Shows the error in the dialog that is open, or else in one of its own. A toast would be too
  /// short for it, and too easy to miss.
  func showFailure(_ error: any Error) {
    if let dialog = dialogs.top { dialog.showFailure(error) } else { failureDialog.open(error) }
  }
}
