extension AppFormat {
  /// Each date is on a row of its own, above the rows with its times. The general table reader
  /// handles that layout, so this format only supplies the app's name.
  static let garmin = AppFormat(
    name: "Garmin Connect",
    recognises: { $0.hasHeadings("time", "weight", "change", "bmi", "skeletal muscle mass") })

  /// The CSV and JSON from Garmin's API and from a request for one's data. Masses are in grams.
  /// `timestampGMT` is the instant, and `date`, where there is one, the local time as if it were UTC.
  static let garminData = AppFormat(
    name: "Garmin Connect",
    rules: CellRules(timesAreUTC: true),
    recognises: { $0.hasHeadings("timestamp gmt", "weight") },
    roles: ["weight": .weight],
    units: ["weight": .mass(.grams)],
    rolesByIndex: { table in
      guard let instant = table.column(headed: "timestamp gmt") else { return [:] }
      guard let local = table.column(headed: "date"),
        table.rows.allSatisfy({ $0[local].isEmpty || Double($0[local]) != nil })
      else { return [instant: .date] }
      return [local: .date, instant: .utcOffset]
    })
}
