import CAdwaita
import Platform

/// Calls a handler once, after a delay. Freeing the timer cancels the call.
@MainActor
package final class Timer {
  private typealias Callback = @MainActor () -> Void

  private var sourceID: guint?

  package init() {}

  deinit {
    if let sourceID { g_source_remove(sourceID) }
  }

  package var isRunning: Bool { sourceID != nil }

  /// Replaces any call that is still waiting. Input and drawing go first, so a delay of 0 seconds
  /// means "when the main loop is idle".
  package func start<Target: Owner>(
    seconds: Double, owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    stop()
    let callback: Callback = { [weak self, weak owner] in
      self?.sourceID = nil
      if let owner { handler(owner) }
    }
    sourceID = g_timeout_add_full(
      G_PRIORITY_DEFAULT_IDLE, guint(min(max(0, seconds * 1000), Double(guint.max))),
      { data in
        withCallbackData(data, as: Callback.self) { $0() }
        return G_SOURCE_REMOVE
      }, Retained<Callback>.pointer(to: callback), releaseRetained)
  }

  package func stop() {
    if let sourceID { g_source_remove(sourceID) }
    sourceID = nil
  }
}
