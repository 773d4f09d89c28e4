import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// The window's way to the diary. Jobs run in turn on a worker thread, so that no disk or lock can
/// stall the window, and after each the observers hear of any change, whoever made it.
@MainActor
final class Session {
  /// How things stand after a job.
  private struct Reading: Sendable {
    let diary: Result<Diary, any Error>
    let generation: Int
    let backupFailure: String?
    let syncFolder: String?

    init(of store: DiaryOperations) {
      diary = Result(catching: store.diary)
      (generation, backupFailure, syncFolder) = (
        store.generation, store.saveWarnings.first?.message, store.sync.folder
      )
    }
  }

  let folder: String
  private(set) var diary = Diary(
    history: History(), settings: Settings(), localeUnit: Conventions.current.weightUnit)
  private(set) var today = SystemClock.today
  private(set) var isLoaded = false
  /// Why the diary cannot be read, while that lasts.
  private(set) var trouble: (any Error)?
  private(set) var backupFailure: String?
  private(set) var syncFolder: String?

  private let worker: StoreWorker
  private var generation = -1
  private var observers: [@MainActor () -> Void] = []
  private var troubleObservers: [@MainActor () -> Void] = []
  private var monitor: FolderMonitor?
  private var isRefreshing = false
  private var isDueAgain = false
  private let midnight = Timer()
  private let retry = Timer()

  init(folder: String) {
    (self.folder, worker) = (folder, StoreWorker(folder: folder))
    refresh()
  }

  /// Calls back after each change of the diary or of the day.
  func observe(_ observer: @escaping @MainActor () -> Void) { observers.append(observer) }

  /// Calls back after each job, when any trouble may have come or gone.
  func observeTrouble(_ observer: @escaping @MainActor () -> Void) {
    troubleObservers.append(observer)
  }

  /// Calls back as soon as the diary has been read, which is usually at once.
  func whenLoaded(_ body: @escaping @MainActor () -> Void) {
    if isLoaded { body() } else { perform({ _ in }, then: { _ in body() }) }
  }

  /// Runs a job. The observers have seen what it changed by the time `finish` is called.
  func perform<Value: Sendable>(
    _ job: @escaping @Sendable (DiaryOperations) throws -> Value,
    then finish: @escaping @MainActor (Result<Value, any Error>) -> Void = { _ in }
  ) {
    worker.run { store in
      (outcome: Result { try job(store) }, reading: Reading(of: store))
    } then: { result in
      guard case .success(let (outcome, reading)) = result else { return }
      self.take(reading, after: outcome.failure)
      finish(outcome)
    }
  }

  /// Looks for changes by other programs, and for a new day.
  func refresh() {
    isDueAgain = isRefreshing
    guard !isRefreshing else { return }
    isRefreshing = true
    perform { _ in
    } then: { [self] _ in
      isRefreshing = false
      if isDueAgain { refresh() }
    }
  }

  /// Checks the whole file, and from now on follows what commands do to it.
  func startWatching() {
    try? Files.makeFolder(folder)  // If this fails, so will the first change, and say why.
    monitor = FolderMonitor(folder) { [unowned self] name in
      if name == "diary.sqlite" || name == "device.ini" { refresh() }
    }
    perform { try $0.verify() }
  }

  func waitForWork(seconds: Double = 60) { worker.wait(seconds: seconds) }

  private func take(_ reading: Reading, after failure: (any Error)?) {
    var hasChanged = !isLoaded || today != SystemClock.today
    (isLoaded, today) = (true, SystemClock.today)
    (backupFailure, syncFolder) = (reading.backupFailure, reading.syncFolder)
    if case .success(let new) = reading.diary, reading.generation != generation {
      (diary, generation, trouble, hasChanged) = (new, reading.generation, nil, true)
    }
    // Damage that only the whole check finds stays in view until the diary is another.
    let damage = [failure, trouble].compactMap { $0 as? StoreError }.first(where: \.isDamage)
    trouble = reading.diary.failure ?? damage
    if trouble as? StoreError == .locked { retry.start(seconds: 1) { [unowned self] in refresh() } }
    if hasChanged { for observer in observers { observer() } }
    for observer in troubleObservers { observer() }
    let secondsLeft = 86_401 - (SystemClock.now.time?.secondOfDay ?? 0)
    midnight.start(seconds: Double(secondsLeft)) { [unowned self] in refresh() }
  }
}

extension Result {
  var failure: Failure? {
    if case .failure(let error) = self { error } else { nil }
  }
}
