import CAdwaita
import Platform

// What an application needs in order to run without a window.
extension Application {
  /// Whether the environment names a display. That display may still fail to open.
  package static var isDisplayNamed: Bool {
    environmentValue("WAYLAND_DISPLAY") != nil || environmentValue("DISPLAY") != nil
  }

  /// Whether the process was started with `--gapplication-service`. GTK then waits for
  /// `openDisplay()`, and the process ends after ten seconds unless it is held or has a window.
  package var isService: Bool {
    g_application_get_flags(pointer()).rawValue & HB_APPLICATION_IS_SERVICE.rawValue != 0
  }

  package var hasOpenedDisplay: Bool { hasStartedGTK(pointer()) }

  /// Starts GTK, unless it has started. Returns false if the display cannot be opened.
  package func openDisplay() -> Bool {
    if hasOpenedDisplay { return true }
    guard gtk_init_check() != 0, gdk_display_get_default() != nil else { return false }
    startGTK(pointer())
    return true
  }

  /// Makes this instance end when one is launched that has called `replaceWillingInstance()`. Call
  /// it before `register()`.
  package func allowReplacement() { add(HB_APPLICATION_ALLOW_REPLACEMENT) }

  /// Takes the place of a running instance that allows it. Call it before `register()`.
  package func replaceWillingInstance() { add(HB_APPLICATION_REPLACE) }

  /// Keeps the application running without a window, until `release()` has been called as often.
  package func hold() { g_application_hold(pointer()) }
  package func release() { g_application_release(pointer()) }

  /// Ends `run(arguments:)`, whatever holds the application.
  package func quit() { g_application_quit(pointer()) }

  func add(_ flag: GApplicationFlags) {
    let flags = g_application_get_flags(pointer()).rawValue | flag.rawValue
    g_application_set_flags(pointer(), GApplicationFlags(rawValue: flags))
  }
}
