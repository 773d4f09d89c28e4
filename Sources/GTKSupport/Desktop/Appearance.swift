import CAdwaita

/// The desktop's look, which the user can change at any time.
@MainActor
package enum Appearance {
  /// `gtk-xft-dpi` for text at 100%. It counts in 1024ths of a dot per inch.
  private static let standardResolution = 96.0 * 1024

  private static var styleManager: Object {
    Object(borrowing: gpointer(adw_style_manager_get_default()))
  }
  private static var settings: Object { Object(borrowing: gpointer(gtk_settings_get_default())) }

  package static var isDark: Bool { styleManager["dark"] }
  package static var isHighContrast: Bool { styleManager["high-contrast"] }

  package static var doubleClickSeconds: Double {
    let milliseconds: Int = settings["gtk-double-click-time"]
    return Double(milliseconds) / 1000
  }

  /// How much the user has enlarged text: 2 for 200%.
  package static var textScale: Double {
    let resolution: Int = settings["gtk-xft-dpi"]
    return resolution > 0 ? Double(resolution) / standardResolution : 1
  }

  package static func accent(of widget: Widget) -> (red: Double, green: Double, blue: Double) {
    let colour = hb_accent_colour(widget.widget)
    return (Double(colour.red), Double(colour.green), Double(colour.blue))
  }

  /// Calls the handler when the colours, the font or the text scale change.
  package static func onChange<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    styleManager.observe("notify", owner: owner, handler)
    for property in ["gtk-font-name", "gtk-xft-dpi", "gtk-theme-name"] {
      settings.observe("notify::\(property)", owner: owner, handler)
    }
  }
}
