import CGLib
import Glibc

/// Runs GLib's main loop for a command that waits for events.
@MainActor
package final class CommandLoop {
  private var isFinished = false

  package init() {}

  /// Handles events until `finish()` is called, the time is up, or the process is asked to end, as
  /// by Ctrl+C. With no `seconds` there is no time limit.
  package func run(seconds: Int?) {
    let timeout = Timeout()
    if let seconds { timeout.start(seconds: Double(seconds), for: self) { $0.finish() } }
    let finishLoop: GSourceFunc = { pointer in
      let loop = Retained<CommandLoop>.value(at: pointer)
      MainActor.assumeIsolated { loop.finish() }
      return 1  // G_SOURCE_CONTINUE
    }
    let signalSources = [SIGINT, SIGTERM, SIGHUP].map { number in
      g_unix_signal_add_full(
        G_PRIORITY_DEFAULT, number, finishLoop, Retained.pointer(to: self), releaseRetained)
    }
    Self.run { isFinished }
    timeout.stop()
    for source in signalSources { g_source_remove(source) }
  }

  package func finish() { isFinished = true }

  /// Handles events until one of them has made the condition true.
  package static func run(until condition: () -> Bool) {
    let mayBlock: gboolean = 1
    while !condition() { g_main_context_iteration(nil, mayBlock) }
  }
}
