import GTKSupport
import Platform

/// Lists the keyboard shortcuts.
@MainActor
final class ShortcutsDialog {
  /// A row's keys are stacked if together they have more characters than this.
  private static let mostCharactersSideBySide = 16

  private let peopleSection = makeSection(for: Shortcut.people)
  private let dialog: Dialog

  init(dialogs: DialogStack) {
    var sections = Shortcut.groups.map(Self.makeSection)
    sections.insert(peopleSection, at: 1)
    dialog = Dialog(in: dialogs, title: tr("Keyboard Shortcuts"), width: 460, body: sections)
  }

  func open(withPeople: Bool) {
    peopleSection.isVisible = withPeople
    dialog.open()
  }

  private static func makeSection(for group: Shortcut.Group) -> Box {
    let list = BoxedList(accessibleName: group.title)
    list.setRows(group.shortcuts.map(makeRow))
    return Box(section: group.title, list)
  }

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
