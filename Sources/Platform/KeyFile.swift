import CGLib

/// A small INI file with one group of keys.
package final class KeyFile {
  private let keys = g_key_file_new()
  private let path: String
  private let group: String

  /// Loads the file. If it is missing or unreadable, there are no keys.
  package init(path: String, group: String) {
    self.path = path
    self.group = group
    g_key_file_load_from_file(keys, path, HB_KEY_FILE_NONE, nil)
  }

  deinit { g_key_file_unref(keys) }

  /// The key's value. Setting it to nil removes the key. Nothing is written before `save()`.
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
