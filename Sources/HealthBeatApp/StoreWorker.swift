import HealthBeatOperations
import HealthBeatStore
import Platform

/// A store with a thread of its own.
struct StoreWorker {
  /// Only the queue's thread touches the store.
  private struct Confined: @unchecked Sendable { let store: DiaryOperations }

  private let confined: Confined
  private let queue = WorkQueue()

  init(folder: String) {
    confined = Confined(store: DiaryOperations(folder: folder, lockTimeout: 5))
  }

  /// Runs a job after those before it, and hands its outcome to the main loop.
  func run<Value: Sendable>(
    _ job: @escaping @Sendable (DiaryOperations) throws -> Value,
    then finish: @escaping @MainActor (Result<Value, any Error>) -> Void
  ) {
    queue.run({ [confined] in try job(confined.store) }, then: finish)
  }

  func wait(seconds: Double) { queue.wait(seconds: seconds) }
}
