import GTKSupport
import HealthBeatModel
import HealthBeatStore
import Platform

/// The window's way to the diary. Jobs run in turn on a worker thread, so that no disk or lock can
/// stall the window, and after each the observers hear of any change, whoever made it.
@MainActor
final class Session {
  /// Only the queue's thread touches the store.
  private struct Confined: @unchecked Sendable { let store: Store }

  private struct Reading: Sendable {
    let diary: Diary
    let generation: Int
  }

  private(set) var diary = Diary(
    history: History(), settings: Settings(), localeUnit: Conventions.current.weightUnit)
  private(set) var today = SystemClock.today
  private(set) var isLoaded = false
  /// Why the diary cannot be read, while that lasts.
  private(set) var trouble: (any Error)?

  private let confined: Confined
  private let queue = WorkQueue()
  private let folder: String
  private var generation = -1
  private var observers: [@MainActor () -> Void] = []
  private var troubleObservers: [@MainActor () -> Void] = []
  private var monitor: FolderMonitor?
  private var isRefreshQueued = false
  private let midnight = Timer()
  private let retry = Timer()

  init(folder: String) {
    self.folder = folder
    confined = Confined(store: Store(folder: folder, patience: 5))
    refresh()
  }

  /// Calls back after each change of the diary or of the day.
  func observe(_ observer: @escaping @MainActor () -> Void) { observers.append(observer) }

  /// Calls back after each job, when `trouble` may have come or gone.
  func observeTrouble(_ observer: @escaping @MainActor () -> Void) {
    troubleObservers.append(observer)
  }

  /// Calls back as soon as the diary has been read, which is usually at once.
  func whenLoaded(_ body: @escaping @MainActor () -> Void) {
    if isLoaded { body() } else { perform({ _ in }, then: { _ in body() }) }
  }

  /// Runs a job. The observers have seen what it changed by the time `finish` is called.
  func perform<Value: Sendable>(
    _ job: @escaping @Sendable (Store) throws -> Value,
    then finish: @escaping @MainActor (Result<Value, any Error>) -> Void = { _ in }
  ) {
    queue.run { [confined] in
      let store = confined.store
      let outcome = Result { try job(store) }
      let reading = Result { Reading(diary: try store.diary(), generation: store.generation) }
      onMainLoop {
        self.take(reading, after: outcome.failure)
        finish(outcome)
      }
    }
  }

  /// Looks for changes by other programs, and for a new day.
  func refresh() {
    guard !isRefreshQueued else { return }
    isRefreshQueued = true
    queue.run { onMainLoop { self.isRefreshQueued = false } }
    perform { _ in }
  }

  /// Checks the whole file, and from now on follows what commands do to it.
  func startWatching() {
    try? Files.makeFolder(folder)  // If this fails, so will the first change, and say why.
    monitor = FolderMonitor(folder) { [unowned self] name in
      if name.hasPrefix("diary.") || name == "device.ini" { refresh() }
    }
    perform { try $0.verify() }
  }

  func waitForWork(seconds: Double = 60) { queue.wait(seconds: seconds) }

  private func take(_ reading: Result<Reading, any Error>, after failure: (any Error)?) {
    let (wasLoaded, wasToday) = (isLoaded, today)
    (isLoaded, today) = (true, SystemClock.today)
    var hasChanged = !wasLoaded || today != wasToday
    if case .success(let reading) = reading, reading.generation != generation {
      (diary, generation, hasChanged) = (reading.diary, reading.generation, true)
      trouble = nil
    }
    // Damage that only the whole check finds stays in view until the diary is another.
    let damage = [failure, trouble].compactMap { $0 as? StoreError }.first(where: \.isDamage)
    trouble = reading.failure ?? damage
    if reading.failure as? StoreError == .locked {
      retry.start(seconds: 1) { [unowned self] in refresh() }
    }
    if hasChanged { for observer in observers { observer() } }
    for observer in troubleObservers { observer() }
    let secondsLeft = 86_401 - (SystemClock.now.time?.secondOfDay ?? 0)
    midnight.start(seconds: Double(secondsLeft)) { [unowned self] in refresh() }
  }
}

extension StoreError {
  var isDamage: Bool {
    if case .damaged = self { true } else { false }
  }
}

extension Result {
  var failure: Failure? {
    if case .failure(let error) = self { error } else { nil }
  }
}
