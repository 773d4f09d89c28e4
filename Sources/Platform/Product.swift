import CGLib

/// What this program is called, and where its files are.
package enum Product {
  #if DEVELOPMENT
    package static let isDevelopment = true
  #else
    package static let isDevelopment = false
  #endif

  package static let version = BuildInfo.version
  /// The application id. A development build has its own, so it can run beside a release.
  package static let id = BuildInfo.applicationID + (isDevelopment ? ".Devel" : "")

  /// The folder of the user's diary.
  package static var dataFolder: String {
    String(cString: g_get_user_data_dir()) + (isDevelopment ? "/health-beat-devel" : "/health-beat")
  }

  /// The folder that holds the settings schema, the translations and the manual. An installed program
  /// has it beside its `bin` folder. One that is not installed uses the folder that its build made.
  package static let shareFolder: String = {
    guard let binary = String(taking: g_file_read_link("/proc/self/exe", nil)) else {
      return BuildInfo.shareFolder
    }
    let installed = Files.folder(of: Files.folder(of: binary)) + "/share"
    let isInstalled = Files.exists("\(installed)/glib-2.0/schemas/\(id).gschema.xml")
    return isInstalled ? installed : BuildInfo.shareFolder
  }()

  /// The manual, as one HTML file.
  package static var manual: String { shareFolder + "/health-beat/manual.html" }

  /// Adopts the user's locale and language. Call it first, before any thread starts.
  package static func startUp() {
    hb_locale_from_environment()
    bindtextdomain(textDomain, shareFolder + "/locale")
    bind_textdomain_codeset(textDomain, "UTF-8")
    textdomain(textDomain)
  }
}
