import CAdwaita

/// The name of something that a user can do. Conform an enumeration for each group of actions.
package protocol ActionName: Hashable, Sendable {
  /// The group's prefix in `.ui` files, such as `win` in `win.undo`.
  static var group: String { get }
  var name: String { get }
}

extension ActionName {
  /// The name with its group's prefix.
  var detailedName: String { "\(Self.group).\(name)" }
}

extension ActionName where Self: RawRepresentable<String> {
  package var name: String { rawValue }
}

/// A set of actions, which buttons, menus and shortcuts share. Freeing the set removes them.
@MainActor
package final class Actions<Name: ActionName>: Owner {
  package let lifetime = Lifetime()
  /// The `GActionMap` that the actions are added to.
  private let map: Object
  private var actions: [Name: Object] = [:]
  private var unavailable: Set<Name> = []

  /// For the `app` group.
  package init(of application: Application) { map = application }

  /// For the `win` group. These actions do nothing while a dialog of libadwaita's is open.
  package init(of window: Window) { map = window }

  /// For a group of any other name, which is found from `widget` and its descendants.
  package init(in widget: Widget) {
    map = Object(taking: g_simple_action_group_new())
    gtk_widget_insert_action_group(widget.widget, Name.group, map.opaque)
    lifetime.onEnd { gtk_widget_insert_action_group(widget.widget, Name.group, nil) }
  }

  /// While this is true every action is disabled, whether it is available or not.
  package var isBlocked = false {
    didSet { for name in actions.keys { updateEnabled(name) } }
  }

  package func add<Target: Owner>(
    _ name: Name, owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    let action = register(g_simple_action_new(name.name, nil), as: name)
    action.observe("activate", owner: owner) { [weak self] owner in
      let window = self?.map as? Window
      if window?.hasAdwaitaDialog != true { handler(owner) }
    }
  }

  /// Adds an action that is given a string, as a notification's are.
  package func addWithTarget<Target: Owner>(
    _ name: Name, owner: Target, _ handler: @escaping @MainActor (Target, String) -> Void
  ) {
    let stringType = g_variant_type_new("s")
    defer { g_variant_type_free(stringType) }
    connectTarget(
      of: register(g_simple_action_new(name.name, stringType), as: name), owner, handler)
  }

  /// Adds an action for radio buttons, each of which has a string as its target. The button that
  /// appears chosen changes only with `setChoice(_:of:)`.
  package func addChoice<Target: Owner>(
    _ name: Name, owner: Target, _ handler: @escaping @MainActor (Target, String) -> Void
  ) {
    let state = g_variant_new_string("")
    let action = register(
      g_simple_action_new_stateful(name.name, g_variant_get_type(state), state), as: name)
    connectTarget(of: action, owner, handler)
  }

  /// Shows the button with this target as chosen, or no button for nil.
  package func setChoice(_ target: String?, of name: Name) {
    g_simple_action_set_state(actions[name]?.opaque, g_variant_new_string(target ?? ""))
  }

  /// Adds an action for a menu item with a check mark. The handler is given the new state.
  package func addToggle<Target: Owner>(
    _ name: Name, isOn: Bool, owner: Target, _ handler: @escaping @MainActor (Target, Bool) -> Void
  ) {
    let action = register(
      g_simple_action_new_stateful(name.name, nil, g_variant_new_boolean(isOn.gboolean)), as: name)
    action.connect("change-state", owner: owner) { owner, arguments in
      let state = OpaquePointer(arguments.pointer(0))
      g_simple_action_set_state(OpaquePointer(arguments.sender), state)
      handler(owner, g_variant_get_boolean(state) != 0)
    }
  }

  /// Changes a toggle's state without calling its handler.
  package func setToggle(_ name: Name, isOn: Bool) {
    g_simple_action_set_state(actions[name]?.opaque, g_variant_new_boolean(isOn.gboolean))
  }

  package func setAvailable(_ names: [Name], _ isAvailable: Bool) {
    for name in names {
      if isAvailable { unavailable.remove(name) } else { unavailable.insert(name) }
      updateEnabled(name)
    }
  }

  private func connectTarget<Target: Owner>(
    of action: Object, _ owner: Target, _ handler: @escaping @MainActor (Target, String) -> Void
  ) {
    action.connect("activate", owner: owner) { owner, arguments in
      let target = OpaquePointer(arguments.pointer(0))
      handler(owner, String(cString: g_variant_get_string(target, nil)))
    }
  }

  private func register(_ newAction: OpaquePointer?, as name: Name) -> Object {
    let action = Object(taking: gpointer(newAction))
    actions[name] = action
    g_action_map_add_action(map.opaque, action.opaque)
    updateEnabled(name)
    lifetime.onEnd { [map] in
      // A newer set may have replaced the action with one of the same name.
      guard g_action_map_lookup_action(map.opaque, name.name) == action.opaque else { return }
      g_action_map_remove_action(map.opaque, name.name)
    }
    return action
  }

  private func updateEnabled(_ name: Name) {
    actions[name]?["enabled"] = !isBlocked && !unavailable.contains(name)
  }
}
