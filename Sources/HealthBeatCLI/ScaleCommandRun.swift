import Glibc
import HealthBeatOperations
import HealthBeatScales
import Platform

/// The wait of a command that listens to the radio. A problem with Bluetooth ends it if listening
/// has not begun. After that it is only reported, since listening resumes by itself.
@MainActor
final class ScaleCommandRun {
  private let loop = CommandLoop()
  private let isWatched = isatty(STDERR_FILENO) == 1
  private var hasBegun = false
  private var failure: (any Error)?

  func wait(seconds: Int?) {
    loop.run(seconds: seconds)
    show("")
  }

  /// Throws whatever ended the wait early.
  func check() throws {
    if let failure { throw failure }
  }

  func fail(_ error: any Error) {
    failure = failure ?? error
    loop.finish()
  }

  func note(status problem: ScaleProblem?) {
    guard let problem else {
      hasBegun = true
      return show(tr("Step on your scale."))
    }
    if hasBegun { warn(problem.message) } else { fail(problem) }
  }

  func warn(_ message: String) {
    show("")
    Terminal.warn(message)
  }

  /// Replaces the line of passing news that a terminal shows.
  func show(_ news: String) {
    if isWatched { writeToStandardError("\r\(news)\(Terminal.eraseRestOfLine)") }
  }
}
