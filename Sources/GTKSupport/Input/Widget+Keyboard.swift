import CAdwaita

extension Widget {
  /// A key's release may go to a menu instead, so a pause this long also counts as a release.
  private static let longestKeyRepeatSeconds = 0.75

  /// The handler returns whether it handled the keystroke.
  package func onKey<Target: Owner>(
    phase: EventPhase = .bubble, owner: Target,
    _ handler: @escaping @MainActor (Target, Keystroke) -> Bool
  ) {
    let keys = addController(gtk_event_controller_key_new(), phase: phase, owner: owner)
    keys.connect("key-pressed", owner: owner) { owner, arguments in
      arguments.reply(handler(owner, Keystroke(arguments.key, arguments.controller.modifiers)))
    }
  }

  /// Makes Enter act only once however long it is held. So does Delete, except in a text field.
  package func ignoreRepeatsOfEnterAndDelete(owner: some Owner) {
    let keys = addController(gtk_event_controller_key_new(), phase: .capture, owner: owner)
    var held: (key: Key, time: Double)?
    keys.observe("key-released", owner: owner) { _ in held = nil }
    keys.connect("key-pressed", owner: owner) { _, arguments in
      let key = arguments.key
      let controller = arguments.controller
      defer { held = (key, controller.time) }
      guard let held, held.key == key, controller.time - held.time < Self.longestKeyRepeatSeconds
      else { return }
      let widget = Widget.wrapping(gtk_event_controller_get_widget(controller.opaque))
      let isEditingText = widget?.focusedWidget?.isInTextField == true
      arguments.reply(key == .enter || (key == .delete && !isEditingText))
    }
  }

  /// Calls the handler when the focus leaves the widget and its descendants.
  package func onFocusLeave<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    let focus = addController(gtk_event_controller_focus_new(), owner: owner)
    focus.observe("leave", owner: owner, handler)
  }
}

extension SignalArguments {
  /// The key of a `key-pressed` signal.
  var key: Key { Key(Int32(truncatingIfNeeded: unsigned(0))) }
}
