import CAdwaita
import Platform

/// For use in a C callback that GTK makes on the main thread. It passes `body` the Swift value that
/// `Retained.pointer(to:)` turned into the callback's `data`.
func withCallbackData<Value, Result: Sendable>(
  _ data: gpointer?, as _: Value.Type, _ body: @MainActor (Value) -> Result
) -> Result {
  nonisolated(unsafe) let data = data
  return MainActor.assumeIsolated { body(Retained<Value>.value(at: data)) }
}

/// Lends `body` the strings as a C array that ends in NULL.
func withCStrings<Result>(
  _ strings: [String], _ body: (UnsafeMutableBufferPointer<UnsafeMutablePointer<CChar>?>) -> Result
) -> Result {
  let copies: [UnsafeMutablePointer<CChar>?] = strings.map { g_strdup($0) }
  defer { for copy in copies { g_free(copy) } }
  var array = copies + [nil]
  return array.withUnsafeMutableBufferPointer { body($0) }
}

/// Like `withCStrings`, for C functions that take `const char *const *`.
func withConstantCStrings(
  _ strings: [String], _ body: (UnsafePointer<UnsafePointer<CChar>?>?) -> Void
) {
  withCStrings(strings) { array in
    array.withMemoryRebound(to: UnsafePointer<CChar>?.self) { body($0.baseAddress) }
  }
}

/// Returns a `GFile`'s path. For a file that has none it returns the URI, so that the error from
/// trying to open it names the file.
func path(ofFile file: gpointer?) -> String {
  let file = OpaquePointer(file)
  return String(taking: g_file_get_path(file)) ?? String(taking: g_file_get_uri(file)) ?? ""
}
