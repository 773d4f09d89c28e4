import GTKSupport
import Platform

/// The keyboard shortcuts, from which both the bindings and their list are made.
struct Shortcut {
  let title: String
  let keys: [String]
  /// None where a widget handles the keys itself.
  let action: String?

  private init(_ title: String, _ keys: String..., action: String? = nil) {
    (self.title, self.keys, self.action) = (title, keys, action)
  }

  static var groups: [(title: String, shortcuts: [Shortcut])] {
    [
      (
        tr("General"),
        [
          Shortcut(tr("Add Weigh-In"), "<Control>n", action: "win.add"),
          Shortcut(tr("History"), "<Alt>1", action: "win.history"),
          Shortcut(tr("Graph"), "<Alt>2", action: "win.graph"),
          Shortcut(tr("Undo"), "<Control>z", action: "win.undo"),
          Shortcut(tr("Redo"), "<Control><Shift>z", action: "win.redo"),
          Shortcut(tr("Goal"), "<Control>g", action: "win.goal"),
          Shortcut(tr("Import"), "<Control>o", action: "win.import"),
          Shortcut(tr("Print Report"), "<Control>p", action: "win.print"),
          Shortcut(tr("Preferences"), "<Control>comma", action: "win.preferences"),
          Shortcut(tr("Keyboard Shortcuts"), "<Control>question", action: "win.shortcuts"),
          Shortcut(tr("Main Menu"), "F10"),
          Shortcut(tr("Quit"), "<Control>q", "<Control>w", action: "win.quit"),
        ]
      ),
      (
        tr("Weigh-In"),
        [
          Shortcut(tr("Step the Weight"), "Up", "Down"),
          Shortcut(tr("Save"), "Return", "<Control>Return"),
          Shortcut(tr("Cancel"), "Escape"),
        ]
      ),
      (
        tr("History"),
        [
          Shortcut(tr("Details"), "Return"), Shortcut(tr("Edit"), "F2"),
          Shortcut(tr("Delete"), "Delete"),
        ]
      ),
      (
        tr("Graph"),
        [
          Shortcut(tr("Step Through Entries"), "Left", "Right"),
          Shortcut(tr("First or Last Entry"), "Home", "End"),
          Shortcut(tr("Measure a Period"), "<Shift>Left", "<Shift>Right"),
          Shortcut(tr("Zoom"), "plus", "minus"),
          Shortcut(tr("Pan"), "Page_Up", "Page_Down"),
          Shortcut(tr("Move the Goal"), "<Control>Up", "<Control>Down"),
          Shortcut(tr("Details"), "Return"),
          Shortcut(tr("Copy Graph"), "<Control>c", action: "graph.copy"),
        ]
      ),
    ]
  }

  @MainActor static func dialog(in stack: DialogStack) -> Dialog {
    let sections = groups.map { group in
      let list = RowList(named: group.title)
      list.setRows(
        group.shortcuts.map { shortcut in
          let names = shortcut.keys.map(keyNames)
          let keys = Box(vertical: names.joined().count > 16, spacing: 4)
          keys.setChildren(names.map { Label($0, styles: "keys", alignment: 0.5) })
          keys.align(vertically: .centre)
          keys.setStyle("key-group")
          let row = ActionRow(shortcut.title, suffix: keys)
          row.setAccessibleDescription(names.joined(separator: ", "))
          return row
        })
      return Box(section: group.title, list)
    }
    return Dialog(in: stack, title: tr("Keyboard Shortcuts"), width: 460, body: sections)
  }
}
