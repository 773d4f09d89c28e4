import Platform

extension WorkQueue {
  /// Runs a job on the queue's thread, and passes its result to `finish` on the main thread. If
  /// `owner` has been freed by then, the job still runs to its end and the result is dropped.
  @MainActor
  package func run<Target: Owner, Value: Sendable>(
    owner: Target, _ job: @escaping @Sendable () throws -> Value,
    then finish: @escaping @MainActor (Target, Result<Value, any Error>) -> Void
  ) {
    run(job) { [weak owner] result in
      if let owner { finish(owner, result) }
    }
  }
}

extension WorkProgress {
  /// Passes each new fraction to `handler` on the main thread, until `owner` is freed.
  @MainActor
  package convenience init<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, _ fraction: Double) -> Void
  ) {
    let report: @MainActor (Double) -> Void = { [weak owner] fraction in
      if let owner { handler(owner, fraction) }
    }
    self.init { fraction in onMainLoop { report(fraction) } }
  }
}
