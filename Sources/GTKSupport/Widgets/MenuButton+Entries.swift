import CAdwaita
import HealthBeatWording
import Platform

/// A part of a menu that is made in code, because what it offers depends on the user's data. In a
/// title, an underscore marks the next letter as its key.
package enum MenuEntry {
  /// An item for an action that takes a target, as one made by `addChoice` does.
  case choice(String, action: any ActionName, target: String)
  case section([MenuEntry])
  case submenu(String, [MenuEntry])

  /// Returns a title that shows some text as it is, underscores included.
  package static func title(showing text: String) -> String {
    text.unicodeScalars.map { $0 == "_" ? "__" : String($0) }.joined()
  }
}

extension MenuButton {
  private typealias EntryLoader = @MainActor () -> [MenuEntry]

  /// Gives the button a menu that is made afresh each time that it is opened.
  package func setMenu<Target: Owner>(
    owner: Target, _ entries: @escaping @MainActor (Target) -> [MenuEntry]
  ) {
    useTooltipAsAccessibleName()
    let loadEntries: EntryLoader = { [weak owner] in owner.map(entries) ?? [] }
    gtk_menu_button_set_create_popup_func(
      opaque,
      { button, data in
        nonisolated(unsafe) let button = gpointer(button)
        withCallbackData(data, as: EntryLoader.self) { loadEntries in
          MenuButton.wrapping(button)?.install(Menu.holding(loadEntries()))
        }
      }, Retained<EntryLoader>.pointer(to: loadEntries), releaseRetained)
  }
}

extension Menu {
  fileprivate static func holding(_ entries: [MenuEntry]) -> Menu {
    let menu = Menu(taking: gpointer(g_menu_new()))
    for entry in entries {
      switch entry {
      case .choice(let title, let action, let target):
        let item = Object(taking: gpointer(g_menu_item_new(title.safeForLayout(), nil)))
        g_menu_item_set_action_and_target_value(
          item.opaque, action.detailedName, g_variant_new_string(target))
        g_menu_append_item(menu.opaque, item.opaque)
      case .section(let entries):
        let section = holding(entries)
        withExtendedLifetime(section) { g_menu_append_section(menu.opaque, nil, section.pointer()) }
      case .submenu(let title, let entries):
        let submenu = holding(entries)
        withExtendedLifetime(submenu) {
          g_menu_append_submenu(menu.opaque, title.safeForLayout(), submenu.pointer())
        }
      }
    }
    return menu
  }
}
