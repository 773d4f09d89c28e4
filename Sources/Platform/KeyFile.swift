import CGLib

/// A small INI file with one group of keys.
package final class KeyFile {
  private let keys = g_key_file_new()
  private let path: String
  private let group: String

  /// A missing or unreadable file starts empty.
  package init(path: String, group: String) {
    (self.path, self.group) = (path, group)
    g_key_file_load_from_file(keys, path, HB_KEY_FILE_NONE, nil)
  }

  deinit { g_key_file_unref(keys) }

  package subscript(key: String) -> String? {
    get { String(taking: g_key_file_get_string(keys, group, key, nil)) }
    set {
      if let newValue {
        g_key_file_set_string(keys, group, key, newValue)
      } else {
        g_key_file_remove_key(keys, group, key, nil)
      }
    }
  }

  package func save() throws {
    try Files.write((String(taking: g_key_file_to_data(keys, nil, nil)) ?? "").utf8, to: path)
  }
}

/// The SHA-256 digest in hexadecimal.
package func sha256(_ bytes: some Collection<UInt8>) -> String {
  let bytes = Array(bytes)
  return String(taking: g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, gsize(bytes.count)))
    ?? ""
}
