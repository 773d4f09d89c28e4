import HealthBeatOperations
import Platform

extension Household {
  /// A command calls this after a change to what needs the background service. It settles whether
  /// the service starts at login, and starts it now if it is needed. The change has been saved, so
  /// a problem is only a warning.
  func updateService() {
    MainActor.assumeIsolated {
      let (status, cause) = waitOnMainLoop { finish in
        StartAtLogin(for: self).update { status, cause in finish((status, cause)) }
      }
      for problem in [cause, status.advice].compactMap({ $0 }) { Terminal.warn(problem) }
      guard status == .on else { return }
      let isRunning = waitOnMainLoop { Program.startService(then: $0) }
      if !isRunning {
        Terminal.warn(tr("This takes effect when you next log in or open Health Beat."))
      }
    }
  }
}
