import CGLib
import Glibc

/// A file operation that the system refused.
package struct FileError: Error, Equatable {
  package enum Action: Sendable { case read, write }

  package let action: Action
  package let path: String
  /// The value of `errno`.
  package let code: Int32

  package init(_ action: Action, _ path: String, code: Int32 = errno) {
    self.action = action
    self.path = path
    self.code = code
  }

  /// Takes over an error from one of GLib's file functions.
  init(_ action: Action, _ path: String, taking error: UnsafeMutablePointer<GError>?) {
    defer { g_error_free(error) }
    // GLib has no error code for some causes, such as a full quota. Its message ends in the
    // system's text for `errno`, so the code is found from that.
    let message = String(borrowing: error?.pointee.message) ?? ""
    let code = (EPERM...EHWPOISON).first { message.hasSuffix(": " + Self.reason(for: $0)) }
    self.init(action, path, code: code ?? EIO)
  }

  /// The cause in the system's own words, such as "Permission denied".
  package var reason: String { Self.reason(for: code) }

  package static func reason(for code: Int32) -> String { String(cString: g_strerror(code)) }

  /// Whether the file was not found because the Flatpak sandbox hides it.
  package var isCausedBySandbox: Bool {
    // Writing makes a temporary file beside the target, so it needs access to the whole folder.
    let needed = action == .read ? path : Files.folder(of: Files.resolved(path))
    return code == ENOENT && Sandbox.hides(needed)
  }
}
