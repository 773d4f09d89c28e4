/// The table that one app exports. A format only says what the headings leave unclear: the roles
/// and units of some columns, and rules for the cells. The other columns are guessed as usual.
struct AppFormat: Sendable {
  /// Of two formats that recognise a table, the first is used. MyFitnessPal, wger, Cronometer,
  /// FitNotes and others need no format, because their exports read correctly as ordinary tables.
  private static let all: [AppFormat] = [
    healthBeatList, healthBeat, healthBeatTable, openScale2, openScale3, libra, trale, hackersDiet,
    samsungHealth, zeppLife, fitbitJSON, fitbitTakeout, fitbitAccount, garmin, garminData,
    appleHealthTable, googleFit, renpho, withings,
  ]

  /// The app's name, which is never translated.
  let name: String
  var rules = CellRules()
  /// Whether a table that starts like this is the app's.
  let recognises: @Sendable (PlainTable) -> Bool
  /// The roles of columns by their headings, each given as lower-case words such as `body fat`.
  var roles: [String: ColumnRole] = [:]
  /// The units of columns, by their headings in the same form.
  var units: [String: CellUnit] = [:]
  /// The roles that no fixed heading shows, by the column's index.
  var rolesByIndex: @Sendable (PlainTable) -> [Int: ColumnRole] = { _ in [:] }

  /// Adds to a table what its app's format knows, if it is a known app's.
  static func completing(_ table: PlainTable) -> PlainTable {
    guard table.app == nil, let format = all.first(where: { $0.recognises(table) }) else {
      return table
    }
    var table = table
    table.app = format.name
    table.rules = format.rules
    table.roles = format.rolesByIndex(table)
    for (key, role) in format.roles {
      if let index = table.column(headed: key) { table.roles[index] = role }
    }
    for (key, unit) in format.units {
      if let index = table.column(headed: key) { table.units[index] = unit }
    }
    return table
  }
}
