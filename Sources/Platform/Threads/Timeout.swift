import CGLib

/// Calls a closure once on the main thread, after a delay. Freeing the timeout cancels the call.
@MainActor
package final class Timeout {
  private typealias RetainedBody = Retained<@MainActor () -> Void>

  private var sourceID: guint?

  package init() {}

  deinit {
    if let sourceID { g_source_remove(sourceID) }
  }

  package var isRunning: Bool { sourceID != nil }

  /// Replaces any call that is still waiting. `body` is given the target, which is held weakly.
  package func start<Target: AnyObject>(
    seconds: Double, for target: Target, _ body: @escaping @MainActor (Target) -> Void
  ) {
    stop()
    let data = RetainedBody.pointer(to: { [weak self, weak target] in
      self?.sourceID = nil
      if let target { body(target) }
    })
    let runOnce: GSourceFunc = { pointer in
      MainActor.assumeIsolated(RetainedBody.value(at: pointer))
      return 0  // G_SOURCE_REMOVE
    }
    let milliseconds = guint(clamping: Int(seconds * 1000))
    sourceID = g_timeout_add_full(G_PRIORITY_DEFAULT, milliseconds, runOnce, data, releaseRetained)
  }

  package func stop() {
    if let sourceID { g_source_remove(sourceID) }
    sourceID = nil
  }
}
