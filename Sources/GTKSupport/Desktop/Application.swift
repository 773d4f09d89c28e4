import CAdwaita
import Platform

/// An `AdwApplication`. A second launch hands its work over to the first, and exits.
package final class Application: Object {
  /// `resources` is the compiled GResource of data/resources, in base 64.
  package convenience init(id: String, name: String, resources: StaticString) {
    Self.registerResources(resources)
    g_set_prgname(id)  // X11 matches a window to its desktop file by this name.
    g_set_application_name(name)
    self.init(taking: g_object_new_with_properties(applicationType, 0, nil, nil))
    g_application_set_application_id(pointer(), id)
    add(HB_APPLICATION_HANDLES_OPEN)
  }

  private static func registerResources(_ base64: StaticString) {
    var size: gsize = 0
    let text = UnsafeRawPointer(base64.utf8Start).assumingMemoryBound(to: gchar.self)
    let data = g_base64_decode(text, &size)
    g_resources_register(g_resource_new_from_data(g_bytes_new_take(data, size), nil))
  }

  /// Parses the arguments, runs until the last window closes, and returns the exit status.
  package func run(arguments: [String]) -> Int32 {
    withCStrings(arguments) { g_application_run(pointer(), Int32(arguments.count), $0.baseAddress) }
  }

  /// Declares command-line flags that take no value. The handler is given those that were used, in
  /// the process that was launched and before GTK starts. It returns whether to go on; if not, the
  /// exit status is 1.
  package func onFlags<Target: Owner, Flag: RawRepresentable<String> & Hashable>(
    _ flags: [Flag], owner: Target, _ handler: @escaping @MainActor (Target, Set<Flag>) -> Bool
  ) {
    for flag in flags {
      g_application_add_main_option(
        pointer(), flag.rawValue, 0, GOptionFlags(rawValue: 0), G_OPTION_ARG_NONE, "", nil)
    }
    connect("handle-local-options", owner: owner) { owner, arguments in
      let options = arguments.pointer(0)?.assumingMemoryBound(to: GVariantDict.self)
      let used = flags.filter { g_variant_dict_contains(options, $0.rawValue) != 0 }
      let keepRunning = -1
      arguments.reply(handler(owner, Set(used)) ? keepRunning : Int(EXIT_FAILURE))
    }
  }

  /// Lets this process run beside any other instance. Call it before `register()`.
  package func runSeparately() { add(HB_APPLICATION_NON_UNIQUE) }

  /// Finds the instance that is already running, or else becomes it. Unless it is a service, it
  /// then starts GTK.
  package func register() throws(Failure) {
    var error: UnsafeMutablePointer<GError>?
    guard g_application_register(pointer(), nil, &error) != 0 else { throw Failure(taking: error) }
  }

  /// Activates an `app` action in the running instance. Call it after `register()`.
  package func activate(_ action: some ActionName) {
    g_action_group_activate_action(opaque, action.name, nil)
  }

  package func setShortcuts(_ keystrokes: [Keystroke], for action: some ActionName) {
    withConstantCStrings(keystrokes.map(\.accelerator)) {
      gtk_application_set_accels_for_action(pointer(), action.detailedName, $0)
    }
  }

  /// Calls the handler for each launch without files.
  package func onActivate<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("activate", owner: owner, handler)
  }

  /// Calls the handler for each launch with files.
  package func onOpen<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, _ paths: [String]) -> Void
  ) {
    connect("open", owner: owner) { owner, arguments in
      let files = arguments.pointer(0)?.assumingMemoryBound(to: gpointer?.self)
      let count = arguments.int(1)
      handler(owner, (0..<count).map { path(ofFile: files?[$0]) })
    }
  }

  /// Calls the handler when the main loop has ended. A launch that was handed over never does.
  package func onShutdown<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("shutdown", owner: owner, handler)
  }
}
