import HealthBeatModel
import Platform

extension AppFormat {
  /// The CSV in a Google Takeout archive.
  static let fitbitTakeout = AppFormat(
    name: "Fitbit",
    rules: CellRules(timesAreUTC: true),
    recognises: { $0.hasHeadings("timestamp", "weight grams") })

  /// The export from the account's settings. Sections on food and activity follow the one on the
  /// body, and they have dates and numbers too.
  static let fitbitAccount = AppFormat(
    name: "Fitbit",
    rules: CellRules(endsAtNextTitle: true),
    recognises: { table in
      table.hasTitle(startingWith: "body") && table.hasHeadings("date", "weight", "bmi", "fat")
    })

  /// The JSON files in a Google Takeout archive.
  static let fitbitJSON = AppFormat(
    name: "Fitbit",
    rules: CellRules(dateOrder: .monthFirst, timeMeaningNone: "23:59:59", usualUnit: .pounds),
    recognises: { $0.hasHeadings("log id", "weight", "date") },
    roles: ["date": .date, "time": .time, "weight": .weight])
}
