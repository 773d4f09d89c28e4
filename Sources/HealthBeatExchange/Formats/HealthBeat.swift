import HealthBeatModel
import Platform

extension AppFormat {
  /// Our own CSV export.
  static let healthBeat = AppFormat(
    name: "Health Beat",
    rules: CellRules(noteText: FormulaGuard.unescape),
    recognises: { $0.hasHeadings("date", "time", "utc offset", "weight", "unit", "note", "id") },
    correctRoles: { roles, table in
      roles.setWeightColumn(table.column(headed: "weight"), unit: nil)
      roles.time = table.column(headed: "time")
      roles.utcOffset = table.column(headed: "utc offset")
      roles.unit = table.column(headed: "unit")
      roles.id = table.column(headed: "id")
      roles.fat = table.column(headed: "body fat").map { FatColumn(index: $0, notation: .percent) }
    })
}

/// Reads our own JSON export, and the array of entries that `list --json` prints.
enum HealthBeatJSON {
  static func recognises(_ record: JSONValue) -> Bool {
    ["id", "kg", "unit"].allSatisfy { record[$0].text != nil }
  }

  /// Reads a JSON object in UTF-8. Returns nil if it is not one of our exports.
  static func readExport(
    _ text: [UInt8], file: String, context: ImportContext
  ) throws -> ParsedTable? {
    var table = ParsedTable(file: file, app: AppFormat.healthBeat.name)
    let export = try JSONReader.read(
      text, recordsIn: .member("entries"), progress: context.progress
    ) { record, line in
      try add(record, line: line, to: &table, limits: context.limits)
    }
    guard export["format"].text == JSONExport.formatName else { return nil }
    if let version = export["version"].text.flatMap(Int.init), version > JSONExport.version {
      throw ImportProblem.newerExport
    }
    if export["settings"] != .null { table.settings = settings(from: export["settings"]) }
    return table
  }

  static func add(
    _ record: JSONValue, line: Int, to table: inout ParsedTable, limits: LimitCounter
  ) throws {
    table.app = AppFormat.healthBeat.name
    let unit = record["unit"].text.flatMap(WrittenUnit.init(spelling:))
    let weight = WeightCell(record["weight"].text ?? "", unit: unit)
    try table.addRecord(line: line, weight: weight, limits: limits) {
      var row = ParsedRow(line: line, moment: try moment(of: record))
      if let percent = record["bodyFat"].text {
        row.fat = .percentage(try parseCell(percent, with: BodyFat.init(parsing:)))
      }
      row.note = try parseCell(record["note"].text ?? "", with: WeighIn.note(from:))
      row.id = record["id"].text.flatMap(EntryID.init)
      return row
    }
  }

  private static func moment(of record: JSONValue) throws(ImportProblem) -> WrittenMoment {
    var moment = try WrittenMoment(
      dateField: record["date"].text, timeField: record["time"].text, order: .yearFirst)
    if let offset = record["utcOffset"].text {
      guard let zone = WrittenZone(offset) else { throw ImportProblem(.notATime, in: offset) }
      moment.clock?.zone = zone
    }
    return moment
  }

  private static func settings(from json: JSONValue) -> Settings {
    var settings = Settings()
    for key in Settings.Key.allCases { settings[key] = json[key.rawValue].text }
    if let plan = goalPlan(from: json["goal"]) { settings.goalPlan = plan }
    return settings
  }

  /// Returns nil if there is no goal, or if it cannot be read.
  private static func goalPlan(from json: JSONValue) -> GoalPlan? {
    let startWeight = json["startKg"].text.flatMap { try? Weight(parsing: $0) }
    guard let target = json["target"].text,
      let startDate = LocalDate(iso: json["startDate"].text ?? ""),
      let goal = try? Goal(
        parsing: target, startDate: startDate, startKilograms: startWeight?.kilograms)
    else { return nil }
    return GoalPlan(goal: goal, targetDate: LocalDate(iso: json["targetDate"].text ?? ""))
  }
}
