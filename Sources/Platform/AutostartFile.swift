import CGLib
import Glibc

/// The file by which the desktop starts the service at login. A Flatpak cannot write it, and uses
/// `BackgroundPortal`.
package enum AutostartFile {
  private static var path: String {
    "\(String(cString: g_get_user_config_dir()))/autostart/\(Product.id).desktop"
  }

  /// Keeps whatever else the file has, such as the mark by which the user switched it off.
  package static func write() throws {
    let entry = KeyFile(path: path, group: "Desktop Entry")
    let command = "\(quoted(Program.path)) \(Program.serviceFlag)"
    guard entry["Exec"] != command else { return }
    entry["Type"] = "Application"
    entry["Name"] = "Health Beat"
    entry["Icon"] = Product.id
    entry["Exec"] = command
    // The desktop passes over the file once the program has been uninstalled.
    entry["TryExec"] = Program.path
    entry["NoDisplay"] = "true"
    try Files.makeFolder(Files.folder(of: path))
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
