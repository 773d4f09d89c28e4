import CGLib
import Glibc

/// The file by which the desktop starts the service at login. A Flatpak cannot write it, and uses
/// `BackgroundPortal`.
package enum AutostartFile {
  private static var path: String {
    "\(String(cString: g_get_user_config_dir()))/autostart/\(Product.id).desktop"
  }

  package static func write() throws {
    try Files.makeFolder(Files.folder(of: path))
    let entry = KeyFile(path: path, group: "Desktop Entry")
    entry["Type"] = "Application"
    entry["Name"] = "Health Beat"
    entry["Icon"] = Product.id
    entry["Exec"] = "\(quoted(Program.path)) \(Program.serviceFlag)"
    // The desktop passes over the file once the program has been uninstalled.
    entry["TryExec"] = Program.path
    entry["NoDisplay"] = "true"
    // A desktop's own settings switch an entry off with these.
    entry["Hidden"] = nil
    entry["X-GNOME-Autostart-enabled"] = nil
    try entry.save()
  }

  package static func remove() throws(FileError) {
    guard unlink(path) == 0 || errno == ENOENT else { throw FileError(.write, path) }
  }

  /// Quotes one word of an `Exec` line, as the Desktop Entry Specification asks.
  private static func quoted(_ word: String) -> String {
    let escaped = word.unicodeScalars.map { scalar in
      switch scalar {
      case "\"", "`", "$", "\\": "\\\(scalar)"
      case "%": "%%"
      default: String(scalar)
      }
    }
    return "\"\(escaped.joined())\""
  }
}
