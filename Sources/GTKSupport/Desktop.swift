import CAdwaita
import Platform

/// The desktop's look, which the user can change at any time.
@MainActor
package enum Appearance {
  private static var styles: Object { Object(borrowing: gpointer(adw_style_manager_get_default())) }
  private static var settings: Object { Object(borrowing: gpointer(gtk_settings_get_default())) }

  package static var isDark: Bool { styles["dark"] }
  package static var isHighContrast: Bool { styles["high-contrast"] }

  package static var doubleClickSeconds: Double {
    Double(settings["gtk-double-click-time"] as Int) / 1000
  }

  /// 2 for 200% text.
  package static var textScale: Double {
    let dots: Int = settings["gtk-xft-dpi"]
    return dots > 0 ? Double(dots) / 1024 / 96 : 1
  }

  package static func accent(of widget: Widget) -> (red: Double, green: Double, blue: Double) {
    let colour = hb_accent_colour(widget.widget)
    return (Double(colour.red), Double(colour.green), Double(colour.blue))
  }

  /// When the colours, the font or the text scale change.
  package static func onChange(_ handler: @escaping @MainActor () -> Void) {
    styles.on("notify", handler)
    for property in ["gtk-font-name", "gtk-xft-dpi", "gtk-theme-name"] {
      settings.onChange(of: property, handler)
    }
  }
}

/// An application's GSettings. Where its schema is nowhere to be found, nothing is remembered.
@MainActor
package final class StoredState {
  private let settings: Object?

  /// `isTemporary` keeps the values in memory.
  package init(id: String, schemaFolder: String, isTemporary: Bool) {
    let system = g_settings_schema_source_get_default()
    let own = g_settings_schema_source_new_from_directory(schemaFolder, system, 1, nil)
    defer { own.map(g_settings_schema_source_unref) }
    settings = (own ?? system).flatMap { g_settings_schema_source_lookup($0, id, 1) }.map {
      schema in
      defer { g_settings_schema_unref(schema) }
      let backend = isTemporary ? Object(taking: gpointer(g_memory_settings_backend_new())) : nil
      return Object(taking: g_settings_new_full(schema, backend?.pointer(), nil))
    }
  }

  /// Keeps a property and a key in step.
  package func bind(_ key: String, to object: Object, _ property: String) {
    if let settings {
      g_settings_bind(settings.pointer(), key, object.raw, property, .init(rawValue: 0))
    }
  }

  package subscript(text key: String) -> String {
    get { settings.flatMap { String(taking: g_settings_get_string($0.pointer(), key)) } ?? "" }
    set {
      if let settings, newValue != self[text: key] {
        g_settings_set_string(settings.pointer(), key, newValue)
      }
    }
  }

  package subscript(flag key: String) -> Bool {
    get { settings.map { g_settings_get_boolean($0.pointer(), key) != 0 } ?? false }
    set { if let settings { g_settings_set_boolean(settings.pointer(), key, newValue.gboolean) } }
  }

  package subscript(words key: String) -> [String] {
    get {
      guard let vector = settings.flatMap({ g_settings_get_strv($0.pointer(), key) }) else {
        return []
      }
      defer { g_strfreev(vector) }
      return (0..<Int(g_strv_length(vector))).compactMap { String(borrowing: vector[$0]) }
    }
    set {
      guard let settings else { return }
      withStringVector(newValue) { vector in
        _ = vector.withMemoryRebound(to: UnsafePointer<CChar>?.self) {
          g_settings_set_strv(settings.pointer(), key, $0.baseAddress)
        }
      }
    }
  }

  /// Waits until what was set is written.
  package func flush() { g_settings_sync() }
}

/// Tells of changes in a folder, for as long as it is kept.
@MainActor
package final class FolderMonitor {
  private let monitor: Object?

  /// The handler gets the name of the file that changed, or that one was renamed to.
  package init(_ folder: String, _ handler: @escaping @MainActor (String) -> Void) {
    let file = Object(taking: gpointer(g_file_new_for_path(folder)))
    monitor = g_file_monitor_directory(file.opaque, HB_FILE_MONITOR_WATCH_MOVES, nil, nil).map {
      Object(taking: $0)
    }
    monitor?["rate-limit"] = 100
    monitor?.on("changed") { handler(Files.name(of: path(ofFile: $0.pointer(1) ?? $0.pointer(0)))) }
  }
}
