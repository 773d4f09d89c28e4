import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// Runs a round of sync whenever the diary or the sync folder changes. Rounds have a worker of their
/// own, so that a slow network folder never delays a save.
@MainActor
final class SyncScheduler: Owner {
  private struct RoundOutcome: Sendable {
    let hasReceivedChanges: Bool
    let newPeople: [Person]
    let status: SyncStatus
    let notices: SyncNotices
  }

  /// Portal and network folders report no changes, so a round also runs this often.
  private static let pollSeconds = 20.0
  /// Changes that follow each other more closely than this share one round.
  private static let debounceSeconds = 0.3
  /// How long the program's end may be held up by the last round.
  private static let lastRoundTimeoutSeconds = 10.0

  let lifetime = Lifetime()
  /// Emitted after each round.
  let statusUpdated = Signal<Void>()
  /// Emitted with the people that a round has found in the sync folder and added.
  let peopleDiscovered = Signal<[Person]>()
  /// Nil until the first round is over.
  private(set) var status: SyncStatus?
  /// What rounds have done that the user has yet to be told.
  private(set) var notices = SyncNotices()

  private let session: Session
  private let worker: DiaryWorker
  private let nextRoundTimer = Timer()
  private var monitor: FolderMonitor?
  private var isRunning = false
  private var needsAnotherRound = false
  /// Whether the next round also merges what has been held back as another person's.
  private var shouldAcceptHeldBack = false

  init(session: Session) {
    self.session = session
    worker = DiaryWorker(folder: session.folder)
  }

  func start() {
    session.diaryChanged.connect(owner: self) { scheduler in
      if scheduler.status?.folder != nil { scheduler.syncSoon() }
    }
    // `health-beat set sync-folder` may change the folder at any time.
    session.statusUpdated.connect(owner: self) { scheduler in
      if scheduler.session.syncFolder != scheduler.status?.folder { scheduler.syncSoon() }
    }
    if session.syncFolder != nil { syncNow() }
  }

  /// Finds out what syncing with a folder would do, and changes nothing.
  func preview<Target: Owner>(
    joining folder: String, owner: Target,
    then finish: @escaping @MainActor (Target, Result<JoinPreview, any Error>) -> Void
  ) {
    worker.run(
      owner: owner, { operations in Result { try operations.sync.preview(joining: folder) } },
      then: finish)
  }

  /// Chooses the sync folder, or turns sync off for nil. `finish` is given the error, if any.
  func setFolder<Target: Owner>(
    _ folder: String?, acceptingHeldBack: Bool = false, owner: Target,
    then finish: @escaping @MainActor (Target, (any Error)?) -> Void
  ) {
    worker.run(owner: self) { operations in
      Result { try operations.sync.setFolder(folder) }
    } then: { [weak owner] scheduler, result in
      if let owner { finish(owner, result.failure) }
      scheduler.shouldAcceptHeldBack = acceptingHeldBack && result.failure == nil
      scheduler.session.refresh()
      scheduler.syncNow()
    }
  }

  /// Starts a round. If one is running already, another follows it.
  func syncNow() {
    needsAnotherRound = isRunning
    guard !isRunning else { return }
    isRunning = true
    let acceptingHeldBack = shouldAcceptHeldBack
    shouldAcceptHeldBack = false
    worker.run(owner: self) { operations in
      // The round meets any trouble with the folder too, and records a failure in the status.
      let newPeople = try? operations.household.discoverPeople()
      let round = try? operations.sync.run(acceptingHeldBack: acceptingHeldBack)
      return RoundOutcome(
        hasReceivedChanges: round?.effect.isEmpty == false, newPeople: newPeople ?? [],
        status: operations.sync.status(),
        notices: operations.sync.notices)
    } then: { scheduler, outcome in
      scheduler.isRunning = false
      if outcome.hasReceivedChanges { scheduler.session.refresh() }
      if outcome.status.failure?.isDamage == true, !scheduler.session.isDamaged {
        scheduler.session.checkForDamage()
      }
      if !outcome.newPeople.isEmpty { scheduler.peopleDiscovered.emit(outcome.newPeople) }
      scheduler.notices = outcome.notices
      scheduler.update(to: outcome.status)
      if scheduler.needsAnotherRound { scheduler.syncSoon() }
    }
  }

  /// Starts a round unless one is running, and calls `finish` when that is over.
  func syncNow<Target: Owner>(owner: Target, then finish: @escaping @MainActor (Target) -> Void) {
    syncNow()
    worker.run(owner: owner, { _ in }, then: { owner, _ in finish(owner) })
  }

  /// Starts a round that reads every file again, also those that have not changed.
  func syncAfresh() {
    worker.run(
      owner: self, { $0.sync.forgetFiles() }, then: { scheduler, _ in scheduler.syncNow() })
  }

  /// Runs one more round, and blocks until it is over.
  func sendLastChanges() {
    guard session.syncFolder != nil else { return }
    worker.run(owner: self, { _ = try? $0.sync.run() }, then: { _, _ in })
    worker.wait(seconds: Self.lastRoundTimeoutSeconds)
  }

  func dismissRemovalNotice() { changeNotices { try $0.dismissRemovalNotice() } }

  func dismissConflictNotice(for id: TimelineItem.ID) {
    changeNotices { sync in
      switch id {
      case .entry(let id): try sync.dismissConflictNotices(for: [id])
      case .record(let id): try sync.dismissConflictNotice(for: id)
      }
    }
  }

  /// If the change cannot be saved, the notice simply stays in view.
  private func changeNotices(_ change: @escaping @Sendable (FolderSync) throws -> Void) {
    worker.run(owner: self) { operations in
      try? change(operations.sync)
      return operations.sync.notices
    } then: { scheduler, notices in
      scheduler.notices = notices
      scheduler.statusUpdated.emit()
    }
  }

  private func syncSoon() {
    nextRoundTimer.start(seconds: Self.debounceSeconds, owner: self) { $0.syncNow() }
  }

  private func update(to newStatus: SyncStatus) {
    if newStatus.ownFolder != status?.ownFolder { monitor = newStatus.ownFolder.map(watch) }
    status = newStatus
    if newStatus.folder != nil, !nextRoundTimer.isRunning {
      nextRoundTimer.start(seconds: Self.pollSeconds, owner: self) { $0.syncNow() }
    }
    statusUpdated.emit()
  }

  private func watch(_ folder: String) -> FolderMonitor {
    FolderMonitor(folder, owner: self) { scheduler, fileName in
      // Hidden files are the temporary ones of a write that is still going on.
      if !fileName.hasPrefix(".") { scheduler.syncSoon() }
    }
  }
}
