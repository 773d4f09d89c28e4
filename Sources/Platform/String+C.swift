import CGLib

extension String {
  /// Copies a C string that the caller owns, and frees it. Returns nil for a null pointer.
  package init?(taking pointer: UnsafeMutablePointer<CChar>?) {
    guard let pointer else { return nil }
    self.init(cString: pointer)
    g_free(pointer)
  }

  /// Copies a C string that the library still owns. Returns nil for a null pointer.
  package init?(borrowing pointer: UnsafePointer<CChar>?) {
    guard let pointer else { return nil }
    self.init(cString: pointer)
  }
}
