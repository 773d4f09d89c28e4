/// The table that one app exports. Its columns are first guessed like those of any other table.
/// The format then corrects the guess, and adds what the file itself does not say.
struct AppFormat: Sendable {
  /// Of two formats that recognise a table, the first is used. MyFitnessPal and wger need no
  /// format, because their exports read correctly as ordinary tables.
  static let all: [AppFormat] = [
    healthBeat, openScale2, openScale3, libra, trale, hackersDiet, samsungHealth, zeppLife,
    fitbitTakeout, fitbitAccount, garmin, googleFit, renpho, withings,
  ]

  /// The app's name, which is never translated.
  let name: String
  var rules = CellRules()
  /// Whether a table that starts like this is the app's.
  let recognises: @Sendable (TableStart) -> Bool
  var correctRoles: @Sendable (inout ColumnRoles, TableStart) -> Void = { _, _ in }
}
