import CAdwaita
import Platform

extension Widget {
  private typealias LaunchCallback = @MainActor (Failure?) -> Void

  /// Opens a file in the user's application for it. In a sandbox GTK asks the desktop's portal to
  /// do that. The handler is not called if the user declines to choose an application.
  package func openFile<Target: Owner>(
    at path: String, owner: Target,
    onFailure handler: @escaping @MainActor (Target, Failure) -> Void
  ) {
    let callback: LaunchCallback = { [weak owner] failure in
      if let owner, let failure { handler(owner, failure) }
    }
    hb_launch_file(
      widget, path,
      { source, result, data in
        let failure = hb_launch_file_finish(source, result).map { Failure(taking: $0) }
        withCallbackData(data, as: LaunchCallback.self) { $0(failure) }
        releaseRetained(data)
      }, Retained<LaunchCallback>.pointer(to: callback))
  }
}
