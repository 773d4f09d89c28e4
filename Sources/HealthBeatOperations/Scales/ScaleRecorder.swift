import HealthBeatModel
import HealthBeatScales
import Platform

/// Listens to the added scales and saves their weigh-ins. The window, the service and `scale listen`
/// all use this. It needs GLib's main loop, and does its work with files on a thread of its own.
@MainActor
package final class ScaleRecorder {
  package enum Event: Sendable {
    /// Listening has begun, if the problem is nil, or is held up until the problem goes away.
    case status(ScaleProblem?)
    /// The figure that a scale shows now. Nil when it is empty.
    case live(Weight?, from: BluetoothAddress)
    /// A weigh-in is over. Unless it is a repeat, an `outcome` follows.
    case settled(BluetoothAddress)
    case outcome(ReadingOutcome)
    /// A scale shows a number that a person must pass to `answer(passkey:)`.
    case passkeyNeeded(BluetoothAddress)
    /// A scale could not be read, or a reading could not be saved yet. Both are tried again.
    case failure(any Error)
  }

  /// Only the worker's thread uses the operations.
  private struct Worker: @unchecked Sendable {
    let queue = WorkQueue()
    let operations: ScaleOperations
  }

  private static let retrySeconds = 10.0

  private let worker: Worker
  private let handler: @MainActor (Event) -> Void
  private let retry = Timeout()
  private lazy var listener = ScaleListener { [weak self] in self?.receive($0) }
  private var isListening = false
  /// What has been heard and is not yet on the disk.
  private var unwritten: (readings: [ScaleReading], scales: [Scale]) = ([], [])
  private var isWorking = false
  private var hasMoreWork = false

  /// Why the last attempt to save failed. Nil if it did not.
  package private(set) var saveFailure: (any Error)?

  package init(household: Household, handler: @escaping @MainActor (Event) -> Void) {
    worker = Worker(operations: ScaleOperations(of: household))
    self.handler = handler
  }

  /// Whether something is being saved. Let the main loop run until it is false before exiting.
  package var isBusy: Bool { isWorking }

  /// The readings that not even a file of their own could be written for.
  package var unwrittenReadings: [ScaleReading] { unwritten.readings }

  /// Starts to listen. Call it again after a scale has been added or removed. While there is no
  /// scale, nothing scans.
  package func start() {
    isListening = true
    work()
  }

  /// Stops listening. A reading that has settled is still saved.
  package func stop() {
    isListening = false
    listener.stop()
    if retry.isRunning { work() }
  }

  /// Gives the number that a scale shows while it pairs. Nil refuses to pair.
  package func answer(passkey: Int?) { listener.answer(passkey: passkey) }

  private func receive(_ event: ScaleListener.Event) {
    switch event {
    case .status(let problem): handler(.status(problem))
    case .problem(let problem): handler(.failure(problem))
    case .live(let weight, let address): handler(.live(weight, from: address))
    case .passkeyNeeded(let address): handler(.passkeyNeeded(address))
    case .learned(let scale):
      unwritten.scales.append(scale)
      work()
    case .reading(let reading):
      unwritten.readings.append(reading)
      listener.isSaving = true
      work()
      handler(.settled(reading.address))
    }
  }

  /// Writes what has been heard, reads which scales are added, and then delivers the readings. Each
  /// part may be done twice with no harm. The recorder stays alive until it is done.
  private func work() {
    hasMoreWork = isWorking
    guard !isWorking else { return }
    isWorking = true
    retry.stop()
    let (readings, scales) = unwritten
    worker.queue.run { [worker] in
      for scale in scales { try worker.operations.remember(scale) }
      for reading in readings { try worker.operations.receive(reading) }
      return try worker.operations.scales()
    } then: { result in
      switch result {
      case .success(let added):
        self.unwritten.readings.removeFirst(readings.count)
        self.unwritten.scales.removeFirst(scales.count)
        self.listener.isSaving = !self.unwritten.readings.isEmpty
        // The files are behind the listener while something that it has learned is unwritten.
        if self.isListening, self.unwritten.scales.isEmpty { self.listener.listen(to: added) }
        self.deliver()
      case .failure(let error):
        self.finishWork(failure: error)
      }
    }
  }

  private func deliver() {
    worker.queue.run { [worker] in
      try worker.operations.deliver { outcome in onMainLoop { self.handler(.outcome(outcome)) } }
    } then: { result in
      if case .failure(let error) = result { return self.finishWork(failure: error) }
      self.finishWork(failure: nil)
    }
  }

  private func finishWork(failure: (any Error)?) {
    let isNewFailure = failure?.explanation != saveFailure?.explanation
    saveFailure = failure
    isWorking = false
    if hasMoreWork {
      work()
    } else if failure != nil {
      retry.start(seconds: Self.retrySeconds, for: self) { $0.work() }
    }
    if let failure, isNewFailure { handler(.failure(failure)) }
  }
}
