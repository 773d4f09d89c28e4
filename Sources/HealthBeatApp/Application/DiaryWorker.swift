import GTKSupport
import HealthBeatOperations
import Platform

/// A connection to a diary, with a thread of its own that runs jobs on it in turn.
@MainActor
struct DiaryWorker {
  /// Carries the operations to the queue's thread, which is the only one that uses them.
  private struct ThreadConfined: @unchecked Sendable {
    let operations: DiaryOperations
  }

  /// How long a job waits for another program's lock on the diary.
  private static let lockTimeoutSeconds = 5.0

  private let confined: ThreadConfined
  private let queue = WorkQueue()

  init(folder: String) {
    let operations = DiaryOperations(folder: folder, lockTimeout: Self.lockTimeoutSeconds)
    confined = ThreadConfined(operations: operations)
  }

  /// Runs a job after those before it. Its result is passed to `finish` on the main thread, unless
  /// `owner` has been freed by then.
  func run<Target: Owner, Value: Sendable>(
    owner: Target, _ job: @escaping @Sendable (DiaryOperations) -> Value,
    then finish: @escaping @MainActor (Target, Value) -> Void
  ) {
    queue.run(owner: owner) { [confined] in
      job(confined.operations)
    } then: { owner, result in
      if case .success(let value) = result { finish(owner, value) }
    }
  }

  /// Blocks until the jobs so far are done, or the time is up.
  func wait(seconds: Double) { queue.wait(seconds: seconds) }
}
