import Synchronization

/// Carries the progress of long work to another thread, and lets that thread cancel the work.
package final class WorkProgress: Sendable {
  package struct Cancelled: ExplainedError {
    package var message: String { tr("Cancelled.") }
    package var isBadInput: Bool { false }
  }

  private let isCancelled = Atomic(false)
  /// The percentage that the observer was last told, or -1 before the first report.
  private let reportedPercent = Atomic(-1)
  private let observer: @Sendable (_ fraction: Double) -> Void

  /// The observer is called on the working thread, each time the whole percentage changes.
  package init(observer: @escaping @Sendable (_ fraction: Double) -> Void = { _ in }) {
    self.observer = observer
  }

  /// Makes the next call of `report` throw.
  package func cancel() { isCancelled.store(true, ordering: .relaxed) }

  /// Reports how much of the work is done, from 0 to 1. Throws if the work has been cancelled.
  package func report(_ fraction: Double) throws(Cancelled) {
    if isCancelled.load(ordering: .relaxed) { throw Cancelled() }
    let percent = fraction >= 0 ? Int(min(fraction, 1) * 100) : 0
    let previousPercent = reportedPercent.exchange(percent, ordering: .relaxed)
    if percent != previousPercent { observer(Double(percent) / 100) }
  }
}
