import HealthBeatModel
import Platform

extension AppFormat {
  /// The CSV in a Google Takeout archive.
  static let fitbitTakeout = AppFormat(
    name: FitbitJSON.appName,
    rules: CellRules(timesAreUTC: true),
    recognises: { $0.hasHeadings("timestamp", "weight grams") })

  /// The export from the account's settings. Sections on food and activity follow the one on the
  /// body, and they have dates and numbers too.
  static let fitbitAccount = AppFormat(
    name: FitbitJSON.appName,
    rules: CellRules(endsAtNextTitle: true),
    recognises: { table in
      table.hasTitle(startingWith: "body") && table.hasHeadings("date", "weight", "bmi", "fat")
    })
}

/// Reads the records of Fitbit's JSON files in a Google Takeout archive.
enum FitbitJSON {
  static let appName = "Fitbit"

  /// Fitbit gives this time to a weigh-in that was logged with only a date.
  private static let timeOfDateOnlyRecord = "23:59:59"

  static func recognises(_ record: JSONValue) -> Bool {
    record["logId"].text != nil && record["weight"].text != nil
  }

  static func add(
    _ record: JSONValue, line: Int, to table: inout ParsedTable, limits: LimitCounter
  ) throws {
    table.app = appName
    table.usualUnit = .pounds
    let weight = WeightCell(record["weight"].text ?? "", unit: nil)
    try table.addRecord(line: line, weight: weight, limits: limits) {
      let time = record["time"].text
      let moment = try WrittenMoment(
        dateField: record["date"].text, timeField: time == timeOfDateOnlyRecord ? nil : time,
        order: .monthFirst)
      let fat = try parseCell(record["fat"].text ?? "") { try WrittenFat(percentOrFraction: $0) }
      return ParsedRow(line: line, moment: moment, fat: fat)
    }
  }
}
