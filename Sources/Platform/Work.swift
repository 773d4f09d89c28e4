import CGLib
import Synchronization

/// Holds a Swift value while C code has a pointer to it.
package final class Retained<Value> {
  private let value: Value

  private init(_ value: Value) { self.value = value }

  /// A pointer that keeps the value until it is passed to `releaseRetained`.
  package static func pointer(to value: Value) -> gpointer {
    Unmanaged.passRetained(Retained(value)).toOpaque()
  }

  package static func value(at pointer: gpointer?) -> Value {
    guard let pointer else { preconditionFailure("A callback lost its data") }
    return Unmanaged<Retained>.fromOpaque(pointer).takeUnretainedValue().value
  }
}

/// The destroy notifier for `Retained.pointer(to:)`.
package let releaseRetained: @Sendable @convention(c) (gpointer?) -> Void = { pointer in
  if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
}

/// Runs jobs off the main thread, one at a time and in order.
package final class WorkQueue: @unchecked Sendable {  // A GThreadPool has its own lock.
  private typealias Job = Retained<@Sendable () -> Void>

  private let pool = g_thread_pool_new(
    { job, _ in
      Job.value(at: job)()
      releaseRetained(job)
    }, nil, 1, 0, nil)

  package init() {}

  deinit { g_thread_pool_free(pool, 0, 0) }

  package func run(_ job: @escaping @Sendable () -> Void) {
    g_thread_pool_push(pool, Job.pointer(to: job), nil)
  }

  /// Runs a job, and hands its outcome to the main loop.
  package func run<Value: Sendable>(
    _ job: @escaping @Sendable () throws -> Value,
    then finish: @escaping @MainActor (Result<Value, any Error>) -> Void
  ) {
    run {
      let result = Result(catching: job)
      onMainLoop { finish(result) }
    }
  }

  /// Blocks until the jobs so far are done, or the time is up.
  package func wait(seconds: Double = 60) {
    nonisolated(unsafe) let signal = g_async_queue_new()
    run { g_async_queue_push(signal, gpointer(signal)) }
    g_async_queue_timeout_pop(signal, guint64(seconds * 1e6))
    run { g_async_queue_unref(signal) }
  }
}

/// Runs a closure soon on the main thread. Swift's own tasks never run under GLib's loop.
package func onMainLoop(_ body: @escaping @MainActor () -> Void) {
  typealias Body = Retained<@MainActor () -> Void>
  g_idle_add_full(
    G_PRIORITY_DEFAULT,
    { pointer in
      MainActor.assumeIsolated(Body.value(at: pointer))
      return 0
    }, Body.pointer(to: body), releaseRetained)
}

/// Lets long work say how far it is, and be told to stop, across threads.
package final class WorkProgress: Sendable {
  package struct Cancelled: ExplainedError {
    package var message: String { tr("Cancelled.") }
    package var isBadInput: Bool { false }
  }

  private let isCancelled = Atomic(false)
  private let percent = Atomic(-1)
  private let observer: @Sendable (Double) -> Void

  /// The observer is called on the working thread, when the whole percentage changes.
  package init(observer: @escaping @Sendable (Double) -> Void = { _ in }) {
    self.observer = observer
  }

  package func cancel() { isCancelled.store(true, ordering: .relaxed) }

  /// Reports a fraction from 0 to 1, and throws once the work is cancelled.
  package func report(_ fraction: Double) throws(Cancelled) {
    if isCancelled.load(ordering: .relaxed) { throw Cancelled() }
    let whole = fraction >= 0 ? Int(min(fraction, 1) * 100) : 0
    if percent.exchange(whole, ordering: .relaxed) != whole { observer(Double(whole) / 100) }
  }
}
