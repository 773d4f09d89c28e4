import Platform

/// Counts the steps of a long change, and reports now and then how far it is.
struct StepCounter {
  private static let stepsBetweenReports = 1024

  private let total: Int
  private let progress: WorkProgress
  private var done = 0

  init(total: Int, progress: WorkProgress) {
    self.total = total
    self.progress = progress
  }

  /// Call this before each step. It throws if the work has been cancelled.
  mutating func advance() throws {
    if done.isMultiple(of: Self.stepsBetweenReports) {
      try progress.report(Double(done) / Double(total))
    }
    done += 1
  }
}
