import CGLib

/// Why the bus could not be reached, or why a call failed.
package struct BusError: Error, Sendable {
  /// The last part of the error's D-Bus name, such as `InProgress`. A local error has none.
  package let name: String?
  package let message: String
  package let isRefusal: Bool

  /// Takes over a `GError`.
  init(taking error: UnsafeMutablePointer<GError>?) {
    let fullName = error.flatMap { String(taking: g_dbus_error_get_remote_error($0)) }
    name = fullName?.split(separator: ".").last.map(String.init)
    let deniedCode = gint(G_IO_ERROR_PERMISSION_DENIED.rawValue)
    isRefusal =
      g_error_matches(error, g_io_error_quark(), deniedCode) != 0
      || ["AccessDenied", "NotAuthorized", "NotPermitted"].contains(name)
    if let error { g_dbus_error_strip_remote_error(error) }
    message = Failure(taking: error).message
  }
}
