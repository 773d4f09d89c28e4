import CAdwaita

/// A `GtkSearchEntry`.
package final class SearchField: Widget {
  override class var wrappedType: GType { gtk_search_entry_get_type() }

  package var text: String {
    get { self["text"] }
    set { if newValue != text { self["text"] = newValue } }
  }

  package func focusAndSelectAll() {
    focus()
    gtk_editable_select_region(opaque, 0, -1)
  }

  /// Takes the focus, and adds to the end of the text as if it had been typed here.
  package func continueTyping(_ typed: String) {
    focus()
    text += typed
    gtk_editable_set_position(opaque, -1)
  }

  /// Calls the handler at once when `text` changes, whether the user or the program changed it.
  package func onEdit<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("changed", owner: owner, handler)
  }

  package func onEnter<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("activate", owner: owner, handler)
  }

  package func onEscape<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("stop-search", owner: owner, handler)
  }
}

extension Window {
  /// Calls the handler for a keystroke that nothing in the window has used, unless one of
  /// libadwaita's dialogs is open. The handler returns whether it handled the keystroke.
  package func onUnusedKey<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, Keystroke) -> Bool
  ) {
    onKey(owner: owner) { owner, keystroke in !self.hasAdwaitaDialog && handler(owner, keystroke) }
  }
}

extension Keystroke {
  /// The visible character that the keystroke types. Nil for a shortcut, a space or a key like F2.
  package var typedText: String? {
    guard modifiers.isSubset(of: .shift),
      let scalar = Unicode.Scalar(gdk_keyval_to_unicode(key.keyval)),
      g_unichar_isgraph(scalar.value) != 0
    else { return nil }
    return String(scalar)
  }
}
