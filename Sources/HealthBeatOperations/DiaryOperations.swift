import HealthBeatModel
import HealthBeatStore
import Platform

/// Everything that can be done to one diary. The window and the commands both go through this, so
/// each rule is written once. An instance is for one thread at a time.
package final class DiaryOperations {
  package let backups: Backups
  package let recovery: Recovery
  package let sync: FolderSync
  package let exporter: Exporter
  let store: Store

  /// Touches no file. `lockTimeout` is how many seconds to wait for another program's lock.
  package init(folder: String = Product.dataFolder, lockTimeout: Double = 10) {
    store = Store(folder: folder, lockTimeout: lockTimeout)
    backups = Backups(of: store)
    recovery = Recovery(of: store)
    sync = FolderSync(of: store)
    exporter = Exporter(diaryFolder: folder)
  }

  /// The diary as it is on disk now. Only what is new since the last call is read.
  package func diary() throws -> Diary { try store.diary() }

  /// Goes up whenever `diary()` finds a change.
  package var generation: Int { store.generation }

  package func settings() throws -> Settings { try store.settings() }

  /// Checks the whole file, and throws `StoreError.damaged` if it is not sound.
  package func verify() throws { try store.verify() }

  /// Returns the diary after a check of the whole file. A command uses this, because it ends at
  /// once and so must report any damage now.
  package func verifiedDiary() throws -> Diary {
    // Reading checks every entry, and `verify()` then has less to do.
    let diary = try diary()
    try verify()
    return diary
  }

  /// The problems that followed the last successful save, such as a failed backup.
  package var saveWarnings: [SaveWarning] { store.saveWarnings }

  /// Takes back a change, by default this computer's last. Returns nil if there is none.
  package func undo(_ change: ChangeID? = nil) throws -> Reversal? {
    try store.reverseWithOtherHalf(change, .undo)
  }

  /// Repeats the change that was undone last. Returns nil if there is none.
  package func redo() throws -> Reversal? { try store.reverseWithOtherHalf(nil, .redo) }
}
