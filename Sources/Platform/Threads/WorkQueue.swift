import CGLib

/// Runs jobs off the main thread, one at a time and in order.
package final class WorkQueue: @unchecked Sendable {  // A GThreadPool has its own lock.
  private typealias RetainedJob = Retained<@Sendable () -> Void>

  private let pool: UnsafeMutablePointer<GThreadPool>?

  package init() {
    let runJob: GFunc = { pointer, _ in
      let job = RetainedJob.value(at: pointer)
      job()
      releaseRetained(pointer)
    }
    let threadCount: gint = 1
    let isExclusive: gboolean = 0
    pool = g_thread_pool_new(runJob, nil, threadCount, isExclusive, nil)
  }

  /// Jobs that are still waiting run to their end in the background.
  deinit { g_thread_pool_free(pool, 0, 0) }

  package func run(_ job: @escaping @Sendable () -> Void) {
    g_thread_pool_push(pool, RetainedJob.pointer(to: job), nil)
  }

  /// Runs a job, and then calls `finish` on the main thread with its result.
  package func run<Value: Sendable>(
    _ job: @escaping @Sendable () throws -> Value,
    then finish: @escaping @MainActor (Result<Value, any Error>) -> Void
  ) {
    run {
      let result = Result(catching: job)
      onMainLoop { finish(result) }
    }
  }

  /// Blocks until the jobs that were queued so far are done, or until the time is up.
  package func wait(seconds: Double = 60) {
    // A last job posts a message, and this thread waits for it. Any pointer will do as the message.
    nonisolated(unsafe) let messages = g_async_queue_new()
    run { g_async_queue_push(messages, gpointer(messages)) }
    let microseconds = guint64(seconds * 1e6)
    g_async_queue_timeout_pop(messages, microseconds)
    run { g_async_queue_unref(messages) }
  }
}
