import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// Holds the latest state of one diary for the views, and runs their jobs on it. Jobs run in turn on
/// a worker thread, so that no disk or lock can stall the window. After each job the diary is read
/// again, so the views hear of every change, whichever program made it.
@MainActor
final class Session: Owner {
  /// What the worker thread reads after each job.
  private struct StateOnDisk: Sendable {
    let diary: Result<Diary, any Error>
    let generation: Int
    let saveWarnings: [SaveWarning]
    let syncFolder: String?
    let backupFolder: String?

    /// An ordinary read can miss damage. So once damage has been seen, the whole file is checked
    /// each time, until it is sound again.
    init(readWith operations: DiaryOperations, suspectsDamage: Bool) {
      let hasBackupFoundDamage = operations.saveWarnings.contains { $0.cause.isDamage }
      diary = Result {
        if suspectsDamage || hasBackupFoundDamage { try operations.recovery.verifyAfresh() }
        return try operations.diary()
      }
      generation = operations.generation
      saveWarnings = operations.saveWarnings
      syncFolder = operations.sync.folder
      backupFolder = operations.backups.folder
    }
  }

  /// A truth value that only the worker thread reads and writes.
  private final class WorkerFlag: @unchecked Sendable {
    var isSet = false
  }

  private static let secondsPerDay = 86_400
  /// How soon a diary that another program has locked is tried again.
  private static let lockedRetrySeconds = 1.0

  let lifetime = Lifetime()
  let folder: String
  /// Emitted when `diary` or `today` has changed.
  let diaryChanged = Signal<Void>()
  /// Emitted after every job, as `readError`, `saveWarnings` or `syncFolder` may have changed.
  let statusUpdated = Signal<Void>()

  /// Empty until `isLoaded`.
  private(set) var diary = Diary(
    history: History(), settings: Settings(), localeUnit: Conventions.current.weightUnit)
  private(set) var today = SystemClock.today
  /// Whether the first attempt to read the diary is over.
  private(set) var isLoaded = false
  /// Why the diary cannot be read, or nil if it can.
  private(set) var readError: (any Error)?
  /// What went wrong after the last change had been saved, such as a failed backup.
  private(set) var saveWarnings: [SaveWarning] = []
  /// Nil if sync is off.
  private(set) var syncFolder: String?
  /// Nil if backups are kept only beside the diary.
  private(set) var backupFolder: String?

  private let worker: DiaryWorker
  /// Whether the diary was damaged after the last job.
  private let damageSeen = WorkerFlag()
  private let exportQueue = WorkQueue()
  private let midnightTimer = Timer()
  private let retryTimer = Timer()
  /// The value of `DiaryOperations.generation` that `diary` was read at.
  private var generation: Int?
  private var isRefreshing = false
  private var needsAnotherRefresh = false

  init(folder: String) {
    self.folder = folder
    worker = DiaryWorker(folder: folder)
    refresh()
  }

  var isDamaged: Bool { readError?.isDamage == true }

  /// Runs a job on the worker thread. By the time `finish` is called, `diaryChanged` has told of
  /// what the job changed. If `owner` is freed first, the job still runs and `finish` is not called.
  func perform<Target: Owner, Value: Sendable>(
    owner: Target, _ job: @escaping @Sendable (DiaryOperations) throws -> Value,
    then finish: @escaping @MainActor (Target, Result<Value, any Error>) -> Void
  ) {
    worker.run(owner: self) { [damageSeen] operations in
      let result = Result { try job(operations) }
      let suspectsDamage = damageSeen.isSet || result.failure?.isDamage == true
      let state = StateOnDisk(readWith: operations, suspectsDamage: suspectsDamage)
      damageSeen.isSet = state.diary.failure?.isDamage == true
      return (result: result, state: state)
    } then: { [weak owner] session, outcome in
      session.update(from: outcome.state)
      if let owner { finish(owner, outcome.result) }
    }
  }

  /// Runs a job that writes a file for the user. Such jobs have a thread of their own, so that a slow
  /// destination never delays a save.
  func export<Target: Owner>(
    owner: Target, _ job: @escaping @Sendable (Exporter) throws -> Void,
    then finish: @escaping @MainActor (Target, Result<Void, any Error>) -> Void
  ) {
    let exporter = Exporter(diaryFolder: folder)
    exportQueue.run(owner: owner, { try job(exporter) }, then: finish)
  }

  /// Calls the handler as soon as `isLoaded` is true, which is usually at once.
  func whenLoaded<Target: Owner>(owner: Target, _ handler: @escaping @MainActor (Target) -> Void) {
    if isLoaded { handler(owner) } else { reread(owner: owner, then: handler) }
  }

  /// Looks for changes by other programs, and for a new day.
  func refresh() {
    needsAnotherRefresh = isRefreshing
    guard !isRefreshing else { return }
    isRefreshing = true
    reread(owner: self) { session in
      session.isRefreshing = false
      if session.needsAnotherRefresh { session.refresh() }
    }
  }

  /// Checks the whole file. Any damage that is found appears in `readError`.
  func verify() {
    perform(owner: self, { try $0.verify() }, then: { _, _ in })
  }

  /// Call this when another connection to the diary has found damage.
  func checkForDamage() {
    perform(owner: self, { try $0.recovery.verifyAfresh() }, then: { _, _ in })
  }

  /// Blocks until the jobs given to `perform` are done, or the time is up.
  func waitForJobs(seconds: Double = 60) { worker.wait(seconds: seconds) }

  /// Blocks until the jobs given to `export` are done.
  func waitForExports() { exportQueue.wait() }

  /// Reads the diary again, and then calls `finish`.
  func reread<Target: Owner>(
    owner: Target, then finish: @escaping @MainActor (Target) -> Void
  ) {
    perform(owner: owner, { _ in }, then: { owner, _ in finish(owner) })
  }

  private func update(from state: StateOnDisk) {
    var hasChanged = !isLoaded || today != SystemClock.today
    isLoaded = true
    today = SystemClock.today
    saveWarnings = state.saveWarnings
    syncFolder = state.syncFolder
    backupFolder = state.backupFolder
    if case .success(let newDiary) = state.diary, state.generation != generation {
      diary = newDiary
      generation = state.generation
      hasChanged = true
    }
    readError = state.diary.failure

    if hasChanged { diaryChanged.emit() }
    statusUpdated.emit()
    scheduleRefreshes()
  }

  private func scheduleRefreshes() {
    if readError as? StoreError == .locked {
      retryTimer.start(seconds: Self.lockedRetrySeconds, owner: self) { $0.refresh() }
    }
    let secondsToMidnight = Self.secondsPerDay - (SystemClock.now.time?.secondOfDay ?? 0)
    midnightTimer.start(seconds: Double(secondsToMidnight + 1), owner: self) { $0.refresh() }
  }
}

extension Result {
  /// The error, or nil for a success.
  var failure: Failure? {
    if case .failure(let error) = self { error } else { nil }
  }
}
