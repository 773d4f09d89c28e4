import CGLib

/// Returns the value of an environment variable, or nil if it is unset or empty.
package func environmentValue(_ name: String) -> String? {
  guard let value = String(borrowing: g_getenv(name)), !value.isEmpty else { return nil }
  return value
}

/// Gives freed memory back to the system. Without this, the C allocator keeps large freed blocks,
/// such as the pixels of old pictures, for as long as the process runs.
package func releaseSpareMemory() { malloc_trim(0) }
