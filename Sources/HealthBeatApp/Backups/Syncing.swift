import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import Platform

/// Keeps an open window in sync. Rounds have a thread and a store of their own, so that a slow
/// network folder never delays a save.
@MainActor
final class Syncing {
  /// Portal and network folders send no events, so the folder is also looked at this often.
  private static let pollSeconds = 20.0

  private(set) var status: SyncStatus?
  var observers: [@MainActor () -> Void] = []

  private let session: Session
  private let worker: StoreWorker
  private let timer = Timer()
  private var monitor: FolderMonitor?
  private var isRunning = false
  private var isDueAgain = false

  init(session: Session) { (self.session, worker) = (session, StoreWorker(folder: session.folder)) }

  func start() {
    session.observe { [unowned self] in if status?.folder != nil { runSoon() } }
    // `health-beat set sync-folder` may be run while the window is open.
    session.observeTrouble { [unowned self] in if session.syncFolder != status?.folder { runSoon() }
    }
    if session.syncFolder != nil { run() }
  }

  func choose(folder: String?, then finish: @escaping @MainActor ((any Error)?) -> Void) {
    worker.run {
      try $0.sync.setFolder(folder)
    } then: { [unowned self] result in
      finish(result.failure)
      session.refresh()
      run()
    }
  }

  func run() {
    isDueAgain = isRunning
    guard !isRunning else { return }
    isRunning = true
    worker.run { store in
      let round = try? store.sync.run()  // The status tells of any failure.
      return (status: store.sync.status(), hasNews: round?.effect.isEmpty == false)
    } then: { [unowned self] result in
      isRunning = false
      if let (status, hasNews) = try? result.get() {
        if hasNews { session.refresh() }
        take(status)
      }
      if isDueAgain { runSoon() }
    }
  }

  /// Sends the last changes before the program ends.
  func finish() {
    guard session.syncFolder != nil else { return }
    worker.run {
      _ = try $0.sync.run()
    } then: { _ in
    }
    worker.wait(seconds: 10)
  }

  private func runSoon() { timer.start(seconds: 0.3) { [unowned self] in run() } }

  private func take(_ new: SyncStatus) {
    if new.folder != status?.folder {
      monitor = new.folder.map {
        FolderMonitor($0) { [unowned self] name in if !name.hasPrefix(".") { runSoon() } }
      }
    }
    status = new
    if new.folder != nil, !timer.isRunning {
      timer.start(seconds: Self.pollSeconds) { [unowned self] in run() }
    }
    for observer in observers { observer() }
  }
}
