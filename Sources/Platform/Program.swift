import CGLib
import Glibc

/// The file that this process runs, and the ways to start it as the background service.
package enum Program {
  package static let serviceFlag = "--gapplication-service"

  private static let ownLink = "/proc/self/exe"
  /// Linux adds this to the link's target once the file has been removed or replaced.
  private static let deletedMark = " (deleted)"
  /// Flatpak puts this file into a version that it has replaced, and that goes on running.
  private static let flatpakUpdateMark = "/app/.updated"
  private static let startTimeoutSeconds = 25

  /// Where the program is installed. After an upgrade, the new version is there.
  package static var path: String {
    let target = linkTarget
    return target.hasSuffix(deletedMark) ? String(target.dropLast(deletedMark.count)) : target
  }

  /// The folder in which something changes when the program is upgraded.
  package static var upgradeFolder: String {
    Files.folder(of: Sandbox.isFlatpak ? flatpakUpdateMark : path)
  }

  /// Whether another version has been installed in place of the one that is running.
  package static var isUpgraded: Bool {
    if Sandbox.isFlatpak { return Files.exists(flatpakUpdateMark) }
    return linkTarget.hasSuffix(deletedMark) && access(path, X_OK) == 0
  }

  private static var linkTarget: String { String(taking: g_file_read_link(ownLink, nil)) ?? "" }

  /// Has the session bus start the service, unless the application is running already. `finish` is
  /// told whether it runs now.
  @MainActor
  package static func startService(then finish: @escaping @MainActor (Bool) -> Void) {
    BusConnection.open(.session) { result in
      guard case .success(let connection) = result else { return finish(false) }
      // The bus starts a program in order to deliver any message to it.
      connection.call(
        Product.id, path: "/", interface: "org.freedesktop.DBus.Peer", method: "Ping",
        arguments: [], timeout: startTimeoutSeconds
      ) { reply in
        withExtendedLifetime(connection) { finish((try? reply.get()) != nil) }
      }
    }
  }

  /// Starts the installed version as the service, in place of this process, which must have given
  /// up its name on the bus. If this returns, the caller has only to exit.
  @MainActor
  package static func restartAsService() throws(FileError) {
    if Sandbox.isFlatpak, isUpgraded {
      // The new version cannot be seen from within this sandbox.
      _ = waitOnMainLoop { startService(then: $0) }
      return
    }
    let path = path
    execv(path, [strdup(path), strdup(serviceFlag), nil])
    throw FileError(.read, path)
  }
}
