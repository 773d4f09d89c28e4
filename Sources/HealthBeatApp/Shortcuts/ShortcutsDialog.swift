import GTKSupport
import Platform

/// Lists the keyboard shortcuts.
@MainActor
final class ShortcutsDialog {
  /// A row's keys are stacked if together they have more characters than this.
  private static let mostCharactersSideBySide = 16

  private let dialog: Dialog

  init(dialogs: DialogStack) {
    let sections = Shortcut.groups.map { group in
      let list = BoxedList(accessibleName: group.title)
      list.setRows(group.shortcuts.map(Self.makeRow))
      return Box(section: group.title, list)
    }
    dialog = Dialog(in: dialogs, title: tr("Keyboard Shortcuts"), width: 460, body: sections)
  }

  func open() { dialog.open() }

  private static func makeRow(for shortcut: Shortcut) -> Widget {
    let labels = shortcut.keystrokes.map(\.label)
    let keys = Box(vertical: labels.joined().count > mostCharactersSideBySide, spacing: 4)
    keys.setChildren(labels.map { Label($0, styles: "keys", alignment: .centre) })
    keys.align(vertically: .centre)
    keys.setStyle("key-group")
    let row = ActionRow(shortcut.title, suffix: keys)
    row.setAccessibleDescription(labels.joined(separator: ", "))
    return row
  }
}
