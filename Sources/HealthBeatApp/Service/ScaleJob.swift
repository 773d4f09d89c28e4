import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import HealthBeatStore
import Platform

/// Listens to the added scales while the window is open, and during the chosen hours while it is
/// closed. It follows what commands do to the scales, and tells the window or the desktop what happens.
@MainActor
final class ScaleJob: Owner, ServiceJob {
  /// Readings that are saved less far apart than this came together, from a scale's memory.
  private static let batchSeconds = 3.0
  private static let secondsPerMinute = 60

  let lifetime = Lifetime()
  /// Emitted when any of the properties below may have changed.
  let changed = Signal<Void>()
  /// Emitted with the figure that a scale shows, and with nil when the weigh-in is over.
  let weighing = Signal<Weight?>()
  /// Emitted for each reading that is saved, together with those that came just before it.
  let saved = Signal<[SavedReading]>()
  let failed = Signal<any Error>()
  let notifications: ScaleNotifications

  private(set) var scales: [Scale] = []
  private(set) var hours: ListeningHours?
  private(set) var waiting: [WaitingReading] = []
  /// Why the added scales cannot be heard.
  private(set) var problem: ScaleProblem?
  /// Whether a scale shows a number that has to be typed in.
  private(set) var needsPasskey = false

  var hasWindow = false {
    didSet {
      if hasWindow { notifications.withdrawAll() }
      isSearching = isSearching && hasWindow  // This also starts or stops listening.
    }
  }

  /// Nothing is saved while a search for a new scale goes on.
  var isSearching = false { didSet { updateListening() } }

  private let household: OpenHousehold
  private let onDisk: Household
  /// Reads the scales on the main thread. It never opens a diary.
  private let files: ScaleOperations
  private let minuteTimer = Timer()
  private let reloadTimer = Timer()
  private var recorder: ScaleRecorder?
  private var monitors: [String: FolderMonitor] = [:]
  private var batch: (readings: [SavedReading], uptime: Double) = ([], 0)
  private var isStarted = false

  init(application: Application, household: OpenHousehold) {
    self.household = household
    onDisk = household.onDisk
    files = ScaleOperations(of: onDisk)
    notifications = ScaleNotifications(application: application, household: household)
  }

  var isBusy: Bool { recorder?.isBusy == true || notifications.areShowing }

  func start() {
    isStarted = true
    let folder = onDisk.files.folder
    let scalesName = Files.name(of: onDisk.files.scalesFolder)
    monitors[folder] = FolderMonitor(folder, owner: self) { job, name in
      if name == scalesName { job.reloadSoon() }
    }
    reload()
  }

  /// Stops listening, and blocks until every settled reading is saved. Call it before the program ends.
  func finishWork() {
    isStarted = false
    recorder?.stop()
    CommandLoop.run { recorder?.isBusy != true }
  }

  /// Runs a job on a worker thread, and then reads the scales again.
  func perform<Target: Owner, Value: Sendable>(
    owner: Target, _ job: @escaping @Sendable (ScaleOperations) throws -> Value,
    then finish: @escaping @MainActor (Target, Result<Value, any Error>) -> Void
  ) {
    household.perform(owner: self) { household in
      let operations = ScaleOperations(of: household)
      return (result: Result { try job(operations) }, waiting: try? operations.waitingReadings())
    } then: { [weak owner] job, outcome in
      guard case .success(let outcome) = outcome else { return }
      job.update(waiting: outcome.waiting)
      if let owner { finish(owner, outcome.result) }
    }
  }

  /// Gives the number that a scale shows while it pairs. Nil refuses to pair.
  func answer(passkey: Int?) {
    needsPasskey = false
    recorder?.answer(passkey: passkey)
  }

  func reloadSoon() { reloadTimer.start(seconds: 0, owner: self) { $0.reload() } }

  private func reload() {
    if onDisk.hasEverHadScales { perform(owner: self, { _ in }, then: { _, _ in }) }
  }

  private func update(waiting latest: [WaitingReading]?) {
    scales = (try? files.scales()) ?? scales
    hours = files.listeningHours
    // Every reading is "not saved" for a moment on its way to a diary.
    let isStuck = recorder?.saveFailure != nil
    waiting = latest?.filter { $0.reason != .notSaved || isStuck } ?? waiting
    for folder in files.foldersToWatch where monitors[folder] == nil && Files.exists(folder) {
      monitors[folder] = FolderMonitor(folder, owner: self) { job, _ in job.reloadSoon() }
    }
    updateListening()
    changed.emit()
  }

  /// The clock is looked at every minute, because a timer stands still while the computer sleeps.
  private func updateListening() {
    guard isStarted, onDisk.hasEverHadScales else { return }
    let time = SystemClock.now.time
    let isInHours = time.flatMap { hours?.contains($0) } ?? false
    if (hasWindow || isInHours) && !isSearching {
      recorder = recorder ?? ScaleRecorder(household: onDisk) { [weak self] in self?.receive($0) }
      recorder?.start()
    } else {
      recorder?.stop()
      trace("scales-resting")
    }
    guard hours != nil, !scales.isEmpty, !hasWindow else { return minuteTimer.stop() }
    let seconds = Self.secondsPerMinute - (time?.second ?? 0)
    minuteTimer.start(seconds: Double(seconds), owner: self) { $0.updateListening() }
  }

  private func receive(_ event: ScaleRecorder.Event) {
    switch event {
    case .live(let weight, _):
      weighing.emit(weight)
    case .settled:
      weighing.emit(nil)
    case .status(let newProblem):
      problem = newProblem
      changed.emit()
    case .passkeyNeeded:
      needsPasskey = true
      if !hasWindow { notifications.sendPairing() }
      changed.emit()
    case .outcome(.saved(let reading)):
      announce(reading)
    case .outcome(.waiting):
      if !hasWindow { notifications.sendWaiting() }
      reloadSoon()
    case .failure(let error):
      if case .pairingFailed = error as? ScaleProblem { needsPasskey = false }
      if !hasWindow, !(error is ScaleProblem) { notifications.sendWaiting() }
      failed.emit(error)
      reloadSoon()
    }
  }

  private func announce(_ reading: SavedReading) {
    let isWithLast = SystemClock.uptime - batch.uptime < Self.batchSeconds
    batch = ((isWithLast ? batch.readings : []) + [reading], SystemClock.uptime)
    if !hasWindow { notifications.sendSaved(batch.readings) }
    saved.emit(batch.readings)
  }
}
