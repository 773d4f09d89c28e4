import HealthBeatModel
import Platform

extension TableFormat {
  static let fitbitTakeout = TableFormat(name: Fitbit.name) {
    $0.has("timestamp", "weight grams")
  } arrange: { layout, _ in
    layout.isUTC = true
  }

  /// Sections on food and activity follow, also with dates and numbers.
  static let fitbitAccount = TableFormat(name: Fitbit.name) {
    $0.hasTitle("body") && $0.has("date", "weight", "bmi", "fat")
  } arrange: { layout, _ in
    layout.endsAtTitle = true
  }
}

/// The JSON files in a Google Takeout archive.
enum Fitbit {
  static let name = "Fitbit"

  static func recognises(_ record: JSONReader.Record) -> Bool {
    record["logId"] != nil && record["weight"] != nil
  }

  static func add(_ record: JSONReader.Record, line: Int, to document: inout Document, meter: Meter)
    throws
  {
    (document.app, document.usualUnit) = (name, .pounds)
    try document.add(
      line: line, weight: WeightCell(record["weight"] ?? "", unit: nil), meter: meter
    ) {
      // The last second of the day stands for no time.
      let time = record["time"] == "23:59:59" ? nil : record["time"]
      return Reading(
        line: line, moment: try WrittenMoment(date: record["date"], time: time, order: .monthFirst),
        fat: try quoting(record["fat"] ?? "") { try WrittenFat(share: $0) })
    }
  }
}
