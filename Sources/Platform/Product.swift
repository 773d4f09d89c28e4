import CGLib

/// What this program is called, and where its files are.
package enum Product {
  #if DEVELOPMENT
    package static let isDevelopment = true
  #else
    package static let isDevelopment = false
  #endif

  package static let version = BuildInfo.version
  package static let id = BuildInfo.applicationID + (isDevelopment ? ".Devel" : "")

  /// The folder of the user's diary.
  package static var dataFolder: String {
    String(cString: g_get_user_data_dir()) + (isDevelopment ? "/health-beat-devel" : "/health-beat")
  }

  /// The `share` folder beside an installed binary, or else the one that the build made.
  package static let shareFolder: String = {
    guard let binary = String(taking: g_file_read_link("/proc/self/exe", nil)) else {
      return BuildInfo.shareFolder
    }
    let installed = Files.folder(of: Files.folder(of: binary)) + "/share"
    let isInstalled = Files.exists("\(installed)/glib-2.0/schemas/\(id).gschema.xml")
    return isInstalled ? installed : BuildInfo.shareFolder
  }()

  /// Adopts the user's locale and language. Call it first, before any thread starts.
  package static func startUp() {
    hb_locale_from_environment()
    bindtextdomain(textDomain, shareFolder + "/locale")
    bind_textdomain_codeset(textDomain, "UTF-8")
    textdomain(textDomain)
  }
}

/// Gives freed memory back to the system. The allocator would keep a few frames' worth for good.
package func releaseSpareMemory() { malloc_trim(0) }

extension String {
  /// Copies and frees a string that GLib handed over.
  package init?(taking pointer: UnsafeMutablePointer<CChar>?) {
    guard let pointer else { return nil }
    self.init(cString: pointer)
    g_free(pointer)
  }

  /// Copies a string that C code keeps.
  package init?(borrowing pointer: UnsafePointer<CChar>?) {
    guard let pointer else { return nil }
    self.init(cString: pointer)
  }

  /// Without white space at either end.
  package var trimmed: String {
    guard let last = lastIndex(where: { !$0.isWhitespace }) else { return "" }
    return String(self[...last].drop(while: \.isWhitespace))
  }
}

/// A value in the environment. An empty one counts as unset.
package func environmentValue(_ name: String) -> String? {
  String(borrowing: g_getenv(name)).flatMap { $0.isEmpty ? nil : $0 }
}
