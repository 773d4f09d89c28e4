import GTKSupport
import Platform

/// A keyboard shortcut. Both the key bindings and the dialog that lists them are made from `groups`.
struct Shortcut {
  struct Group {
    let title: String
    let shortcuts: [Shortcut]
  }

  let title: String
  let keystrokes: [Keystroke]
  /// Nil if a widget handles the keys itself.
  private let action: (any ActionName)?

  private init(_ title: String, _ keystrokes: Keystroke..., action: (any ActionName)? = nil) {
    self.title = title
    self.keystrokes = keystrokes
    self.action = action
  }

  /// Binds each shortcut that has an action.
  @MainActor static func install(in application: Application) {
    for (digit, action) in zip("123456789".unicodeScalars, PeopleAction.numbered) {
      application.setShortcuts([control(digit)], for: action)
    }
    for shortcut in groups.flatMap(\.shortcuts) + people.shortcuts {
      if let action = shortcut.action { application.setShortcuts(shortcut.keystrokes, for: action) }
    }
  }

  static var groups: [Group] {
    [
      Group(title: tr("General"), shortcuts: general),
      Group(title: tr("Weigh-In"), shortcuts: inEntryDialog),
      Group(title: tr("History"), shortcuts: inHistory),
      Group(title: tr("Graph"), shortcuts: inGraph),
    ]
  }

  /// Someone who is alone is not shown these.
  static var people: Group {
    Group(
      title: tr("People"),
      shortcuts: [
        Shortcut(tr("Next Person"), Keystroke(.pageDown, .control), action: PeopleAction.next),
        Shortcut(
          tr("Previous Person"), Keystroke(.pageUp, .control), action: PeopleAction.previous),
        Shortcut(tr("First Person, Second and So On"), control("1"), control("2")),
      ])
  }

  private static var general: [Shortcut] {
    [
      Shortcut(tr("Add Weigh-In"), control("n"), action: DiaryAction.add),
      Shortcut(tr("Add Note, Dose or Phase"), control("e"), action: DiaryAction.addEvent),
      Shortcut(tr("History"), Keystroke(.character("1"), .alt), action: WindowAction.history),
      Shortcut(tr("Graph"), Keystroke(.character("2"), .alt), action: WindowAction.graph),
      Shortcut(tr("Undo"), control("z"), action: DiaryAction.undo),
      Shortcut(
        tr("Redo"), Keystroke(.character("z"), [.control, .shift]), action: DiaryAction.redo),
      Shortcut(tr("Goal"), control("g"), action: DiaryAction.goal),
      Shortcut(tr("Import"), control("o"), action: DiaryAction.import),
      Shortcut(tr("Report"), control("p"), action: DiaryAction.report),
      Shortcut(tr("Preferences"), control(","), action: DiaryAction.preferences),
      Shortcut(tr("Keyboard Shortcuts"), control("?"), action: WindowAction.shortcuts),
      Shortcut(tr("Help"), Keystroke(.f1), action: WindowAction.help),
      Shortcut(tr("Main Menu"), Keystroke(.f10)),
      Shortcut(tr("Quit"), control("q"), control("w"), action: QuitAction.quit),
    ]
  }

  private static var inEntryDialog: [Shortcut] {
    [
      Shortcut(tr("Step the Weight"), Keystroke(.up), Keystroke(.down)),
      Shortcut(tr("Save"), Keystroke(.enter), Keystroke(.enter, .control)),
      Shortcut(tr("Cancel"), Keystroke(.escape)),
    ]
  }

  private static var inHistory: [Shortcut] {
    [
      Shortcut(tr("Details"), Keystroke(.enter)),
      Shortcut(tr("Previous or Next in Details"), Keystroke(.left), Keystroke(.right)),
      Shortcut(tr("Edit"), Keystroke(.f2)),
      Shortcut(tr("Delete"), Keystroke(.delete)),
      Shortcut(tr("Search"), control("f"), action: DiaryAction.search),
      Shortcut(tr("Select"), Keystroke(.space, .control)),
      Shortcut(tr("Extend the Selection"), Keystroke(.up, .shift), Keystroke(.down, .shift)),
      Shortcut(tr("Select All"), control("a")),
    ]
  }

  private static var inGraph: [Shortcut] {
    [
      Shortcut(tr("Step Through Entries"), Keystroke(.left), Keystroke(.right)),
      Shortcut(tr("First or Last Entry"), Keystroke(.home), Keystroke(.end)),
      Shortcut(tr("Measure a Period"), Keystroke(.left, .shift), Keystroke(.right, .shift)),
      Shortcut(tr("Step Through Doses and Notes"), Keystroke(.up), Keystroke(.down)),
      Shortcut(tr("Choose a Phase"), Keystroke(.up, .shift), Keystroke(.down, .shift)),
      Shortcut(tr("Zoom"), Keystroke(.plus), Keystroke(.minus)),
      Shortcut(tr("Pan"), Keystroke(.pageUp), Keystroke(.pageDown)),
      Shortcut(tr("Move the Goal"), Keystroke(.up, .control), Keystroke(.down, .control)),
      Shortcut(tr("Details"), Keystroke(.enter)),
      Shortcut(tr("Copy Graph"), control("c"), action: GraphAction.copy),
    ]
  }

  private static func control(_ character: Unicode.Scalar) -> Keystroke {
    Keystroke(.character(character), .control)
  }
}
