import CAdwaita
import Platform

/// The name of a key in the GSettings schema, with the type of its value.
package struct StateKey<Value> {
  let name: String

  package init(_ name: String) { self.name = name }
}

/// An application's GSettings. If its schema cannot be found, values read as empty or false and
/// nothing is stored.
@MainActor
package final class StoredState {
  private let schemaFolder: String
  /// Nil for the desktop's own store.
  private let backend: Object?
  private let settings: Object?

  /// Looks for the schema in `schemaFolder`, and then in the system's folders. With `isTemporary`
  /// the values stay in memory.
  package convenience init(id: String, schemaFolder: String, isTemporary: Bool) {
    let backend = isTemporary ? Object(taking: gpointer(g_memory_settings_backend_new())) : nil
    self.init(id: id, path: nil, schemaFolder: schemaFolder, backend: backend)
  }

  private init(id: String, path: String?, schemaFolder: String, backend: Object?) {
    self.schemaFolder = schemaFolder
    self.backend = backend
    let systemSource = g_settings_schema_source_get_default()
    let ownSource = g_settings_schema_source_new_from_directory(schemaFolder, systemSource, 1, nil)
    defer { ownSource.map(g_settings_schema_source_unref) }
    guard let source = ownSource ?? systemSource,
      let schema = g_settings_schema_source_lookup(source, id, 1)
    else {
      settings = nil
      return
    }
    defer { g_settings_schema_unref(schema) }
    settings = Object(taking: g_settings_new_full(schema, backend?.pointer(), path))
  }

  /// Returns the state of a relocatable schema, which is stored in `folder` below this one.
  package func child(id: String, folder: String) -> StoredState {
    let ownPath: String = settings?["path"] ?? "/"
    return StoredState(
      id: id, path: "\(ownPath)\(folder)/", schemaFolder: schemaFolder, backend: backend)
  }

  /// Gives a window its stored size, and stores each new size.
  package func bindSize(
    of window: Window, width: StateKey<Int>, height: StateKey<Int>, isMaximized: StateKey<Bool>
  ) {
    guard let settings else { return }
    let bothWays = GSettingsBindFlags(rawValue: 0)
    g_settings_bind(settings.pointer(), width.name, window.raw, "default-width", bothWays)
    g_settings_bind(settings.pointer(), height.name, window.raw, "default-height", bothWays)
    g_settings_bind(settings.pointer(), isMaximized.name, window.raw, "maximized", bothWays)
  }

  package subscript(key: StateKey<String>) -> String {
    get {
      guard let settings else { return "" }
      return String(taking: g_settings_get_string(settings.pointer(), key.name)) ?? ""
    }
    set {
      guard let settings, newValue != self[key] else { return }
      g_settings_set_string(settings.pointer(), key.name, newValue)
    }
  }

  package subscript(key: StateKey<Bool>) -> Bool {
    get {
      guard let settings else { return false }
      return g_settings_get_boolean(settings.pointer(), key.name) != 0
    }
    set {
      guard let settings else { return }
      g_settings_set_boolean(settings.pointer(), key.name, newValue.gboolean)
    }
  }

  package subscript(key: StateKey<[String]>) -> [String] {
    get {
      guard let settings, let strings = g_settings_get_strv(settings.pointer(), key.name) else {
        return []
      }
      defer { g_strfreev(strings) }
      return (0..<Int(g_strv_length(strings))).compactMap { String(borrowing: strings[$0]) }
    }
    set {
      guard let settings else { return }
      withConstantCStrings(newValue) { g_settings_set_strv(settings.pointer(), key.name, $0) }
    }
  }

  /// Waits until every value that was set has been written.
  package func flush() { g_settings_sync() }
}
