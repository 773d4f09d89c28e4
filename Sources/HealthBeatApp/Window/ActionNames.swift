import GTKSupport

// The `.ui` files refer to these actions by group and raw value, such as `win.export-csv`.

/// The actions that need no diary.
enum WindowAction: String, ActionName {
  static let group = "win"

  case history
  case graph
  case shortcuts
  case help
  case about
}

/// The action that ends the program. Unlike the others, it also works while a dialog is open.
enum QuitAction: String, ActionName {
  static let group = "app"

  case quit
}

/// The actions on the diary in view.
enum DiaryAction: String, ActionName {
  static let group = "win"

  case add
  case addEvent = "add-event"
  case repeatDose = "repeat-dose"
  case undo
  case redo
  case search
  /// A toggle that is on while the search bar is open.
  case searchBar = "search-bar"
  case goal
  case `import`
  case exportCSV = "export-csv"
  case exportTable = "export-table"
  case exportJSON = "export-json"
  case exportOpenScale = "export-openscale"
  case backups
  case report
  case preferences
}

/// The actions on the household.
struct PeopleAction: ActionName {
  static let group = "win"

  /// The main menu offers this to someone who is alone, and `manage` otherwise.
  static let addSecond = Self(name: "add-second-person")
  static let manage = Self(name: "people")
  static let next = Self(name: "next-person")
  static let previous = Self(name: "previous-person")
  /// These show the first nine people, in their order.
  static let numbered = (1...9).map { Self(name: "person-\($0)") }

  let name: String
}
