import CAdwaita
import Platform

/// Reports changes to the files in a folder, until it is freed. It reports nothing for a folder
/// that the system cannot watch.
@MainActor
package final class FolderMonitor {
  /// The least time between two reports of the same file.
  private static let rateLimitMilliseconds: Int32 = 100

  private let monitor: Object?

  /// The handler is given the name of the file that changed. For a rename, that is the new name.
  package init<Target: Owner>(
    _ folder: String, owner: Target,
    _ handler: @escaping @MainActor (Target, _ fileName: String) -> Void
  ) {
    let file = Object(taking: gpointer(g_file_new_for_path(folder)))
    monitor = g_file_monitor_directory(file.opaque, HB_FILE_MONITOR_WATCH_MOVES, nil, nil)
      .map { Object(taking: $0) }
    guard let monitor else { return }
    g_file_monitor_set_rate_limit(monitor.pointer(), Self.rateLimitMilliseconds)
    monitor.connect("changed", owner: owner) { owner, arguments in
      let changedFile = arguments.pointer(0)
      let renamedTo = arguments.pointer(1)
      handler(owner, Files.name(of: path(ofFile: renamedTo ?? changedFile)))
    }
  }

  deinit {
    if let monitor { g_file_monitor_cancel(monitor.raw.assumingMemoryBound(to: GFileMonitor.self)) }
  }
}
