import CAdwaita

/// Named things that a user can do, shared by buttons, menus and shortcuts.
@MainActor
package final class Actions {
  private let map: Object
  private var actions: [String: Object] = [:]
  private var unavailable: Set<String> = []

  /// For an application or its window, which have a map of their own.
  package init(of map: Object) { self.map = map }

  /// Actions named `prefix.…` within a widget.
  package init(_ prefix: String, in widget: Widget) {
    map = Object(taking: g_simple_action_group_new())
    gtk_widget_insert_action_group(widget.widget, prefix, map.opaque)
  }

  /// Switches them all off, as behind a dialog.
  package var isBlocked = false {
    didSet { for name in actions.keys { update(name) } }
  }

  package func add(_ name: String, _ perform: @escaping @MainActor () -> Void) {
    register(g_simple_action_new(name, nil), as: name).on("activate", perform)
  }

  /// An action that shows one of several words as chosen. The handler calls `show(_:chosen:)`.
  package func addChoice(_ name: String, _ choose: @escaping @MainActor (String) -> Void) {
    let state = g_variant_new_string("")
    register(g_simple_action_new_stateful(name, g_variant_get_type(state), state), as: name).on(
      "activate"
    ) {
      choose(String(cString: g_variant_get_string(OpaquePointer($0.pointer(0)), nil)))
    }
  }

  /// An action with a tick, which it keeps itself.
  package func addToggle(_ name: String, isOn: Bool, _ change: @escaping @MainActor (Bool) -> Void)
  {
    let action = register(
      g_simple_action_new_stateful(name, nil, g_variant_new_boolean(isOn.gboolean)), as: name)
    action.on("change-state") { [opaque = action.opaque] arguments in
      let state = OpaquePointer(arguments.pointer(0))
      g_simple_action_set_state(opaque, state)
      change(g_variant_get_boolean(state) != 0)
    }
  }

  package func show(_ name: String, chosen word: String) {
    g_simple_action_set_state(actions[name]?.opaque, g_variant_new_string(word))
  }

  package func setAvailable(_ names: String..., to isAvailable: Bool) {
    for name in names {
      if isAvailable { unavailable.remove(name) } else { unavailable.insert(name) }
      update(name)
    }
  }

  private func register(_ new: OpaquePointer?, as name: String) -> Object {
    let action = Object(taking: gpointer(new))
    actions[name] = action
    g_action_map_add_action(map.opaque, action.opaque)
    update(name)
    return action
  }

  private func update(_ name: String) {
    actions[name]?["enabled"] = !isBlocked && !unavailable.contains(name)
  }
}
