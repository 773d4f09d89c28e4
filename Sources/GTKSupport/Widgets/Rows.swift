import CAdwaita
import HealthBeatWording
import Platform

// libadwaita's boxed rows, for forms. `ActionRow` is in BoxedList.swift.

/// An `AdwPreferencesGroup`: a boxed list of rows under an optional title.
package final class RowGroup: Widget {
  override class var wrappedType: GType { adw_preferences_group_get_type() }

  package func append(_ row: Widget) { adw_preferences_group_add(pointer(), row.widget) }
  package func remove(_ row: Widget) { adw_preferences_group_remove(pointer(), row.widget) }
}

/// An `AdwEntryRow`: a row with one line of text to edit, under its title.
package final class EntryRow: Widget {
  override class var wrappedType: GType { adw_entry_row_get_type() }

  /// The widget within the row that takes the focus, and that a screen reader describes.
  package var editor: Widget { .wrapping(gpointer(gtk_editable_get_delegate(opaque))) ?? self }

  package var title: String {
    get { self["title"] }
    set {
      self["title"] = newValue
      nameEditor()
    }
  }

  package var text: String {
    get { self["text"] }
    set { if newValue != text { self["text"] = newValue } }
  }

  /// libadwaita 1.2 gives the editor no role, so a screen reader would not notice the focus in it.
  /// A role can only be given before the row is first shown.
  func nameEditor() {
    if gtk_accessible_get_accessible_role(editor.opaque) == GTK_ACCESSIBLE_ROLE_NONE {
      editor["accessible-role"] = Int(GTK_ACCESSIBLE_ROLE_TEXT_BOX.rawValue)
    }
    editor.setAccessibleName(title)
  }

  package func focusAndSelectAll() {
    editor.focus()
    gtk_editable_select_region(opaque, 0, -1)
  }

  /// Calls the handler when `text` changes, whether the user or the program changed it.
  package func onEdit<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("changed", owner: owner, handler)
  }

  /// Calls the handler when Enter is pressed in the row.
  package func onEnter<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("entry-activated", owner: owner, handler)
  }
}

/// An `AdwComboRow`: a row that opens a list of choices.
package final class ComboRow: Widget {
  override class var wrappedType: GType { adw_combo_row_get_type() }

  package var selectedIndex: Int {
    get { Int(adw_combo_row_get_selected(pointer())) }
    set { adw_combo_row_set_selected(pointer(), guint(newValue)) }
  }

  package var title: String {
    get { self["title"] }
    set { self["title"] = newValue }
  }

  package var subtitle: String {
    get { self["subtitle"] }
    set { self["subtitle"] = newValue }
  }

  package func setChoices(_ titles: [String]) {
    let list = Object(taking: gpointer(gtk_string_list_new(nil)))
    for title in titles { gtk_string_list_append(list.opaque, title.safeForLayout()) }
    adw_combo_row_set_model(pointer(), list.opaque)
  }

  /// The row shows its choice in a nameless list of one item. This hides that list from screen
  /// readers, and gives them the choice as the row's description.
  func describeChoice() {
    Self.hideChoiceList(within: self)
    updateDescription()
    connectForLife("notify::selected-item") { arguments in
      ComboRow(borrowing: arguments.sender).updateDescription()
    }
    // Newer GTK reveals the list again when it is first given a choice to show.
    connectForLife("map") { arguments in
      ComboRow.hideChoiceList(within: Widget(borrowing: arguments.sender))
    }
  }

  private func updateDescription() {
    let choice: String? = Object.wrapping(adw_combo_row_get_selected_item(pointer()))?["string"]
    gtk_accessible_reset_relation(opaque, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY)
    setAccessibleDescription(choice ?? "")
  }

  private static func hideChoiceList(within widget: Widget) {
    switch widget.typeName {
    case "GtkListView": widget.setReachable(false)
    case "GtkPopover": break
    default: for child in widget.children { hideChoiceList(within: child) }
    }
  }

  /// Calls the handler when `selectedIndex` changes, whether the user or the program changed it.
  package func onSelect<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("notify::selected", owner: owner, handler)
  }
}

/// A `GtkSwitch`. In a form it is the suffix and the `activatable-widget` of an `AdwActionRow`.
package final class Switch: Widget {
  override class var wrappedType: GType { gtk_switch_get_type() }

  package var isOn: Bool {
    get { self["active"] }
    set { self["active"] = newValue }
  }

  /// Calls the handler when `isOn` changes, whether the user or the program changed it.
  package func onToggle<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("notify::active", owner: owner, handler)
  }
}
