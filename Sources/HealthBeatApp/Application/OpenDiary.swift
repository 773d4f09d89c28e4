import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import Platform

/// A diary that the application has open, with the work that goes on whether or not a window shows
/// it: sync, and watching for changes that commands make. Freeing it stops that work.
@MainActor
final class OpenDiary: Owner {
  let lifetime = Lifetime()
  let session: Session
  /// Nil if this diary must never be synced.
  let sync: SyncScheduler?
  private var monitor: FolderMonitor?

  /// Starts to read the diary, on another thread.
  init(folder: String, allowsSync: Bool) {
    session = Session(folder: folder)
    sync = allowsSync ? SyncScheduler(session: session) : nil
  }

  /// Checks the whole file, and starts watching and sync. Calling it again does nothing. It is not
  /// part of `init`, so that it can wait until after a window's first frame.
  func startBackgroundWork() {
    guard monitor == nil else { return }
    // If the folder cannot be made, the first change will fail too, and will say why.
    try? Files.makeFolder(session.folder)
    monitor = FolderMonitor(session.folder, owner: self) { diary, fileName in
      let files = DiaryFiles(folder: diary.session.folder)
      if files.needsRereading(afterChangeTo: fileName) { diary.session.refresh() }
    }
    session.verify()
    sync?.start()
  }

  /// Blocks until every save and export is on the disk, and the last changes are in the sync
  /// folder. Call it before the program ends.
  func finishWork() {
    session.waitForJobs()
    session.waitForExports()
    sync?.sendLastChanges()
  }
}
