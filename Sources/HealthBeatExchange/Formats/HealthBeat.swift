import HealthBeatModel
import Platform

extension AppFormat {
  /// Our own CSV export.
  static let healthBeat = AppFormat(
    name: "Health Beat",
    rules: CellRules(fatMayBeFraction: false, noteText: FormulaGuard.unescape),
    recognises: { $0.hasHeadings("date", "time", "utc offset", "weight", "unit", "note", "id") },
    roles: rolesOfOurOwn)

  /// The array of entries that `list --json` prints.
  static let healthBeatList = AppFormat(
    name: healthBeat.name,
    rules: CellRules(fatMayBeFraction: false, noteText: { $0 }),
    recognises: { $0.hasHeadings("id", "date", "kg", "weight", "unit") },
    roles: rolesOfOurOwn.merging(["kg": .ignore]) { $1 })

  /// Our export with a column for each series.
  static let healthBeatTable = AppFormat(
    name: healthBeat.name,
    rules: CellRules(fatMayBeFraction: false, joinsRows: false, noteText: FormulaGuard.unescape),
    recognises: { table in
      let keys = table.headings.map(\.key)
      return keys.starts(with: ["date", "time", "utc offset"]) && keys.suffix(2) == ["note", "id"]
    },
    rolesByIndex: { table in
      let series = table.headings.dropFirst(3).dropLast(2).map(roleOfSeries)
      let roles = [.date, .time, .utcOffset] + series + [.note, .id]
      return Dictionary(uniqueKeysWithValues: roles.enumerated().map { ($0, $1) })
    })

  private static let rolesOfOurOwn: [String: ColumnRole] = [
    "date": .date, "time": .time, "utc offset": .utcOffset, "weight": .weight, "unit": .unit,
    "body fat": .bodyFat, "note": .note, "id": .id,
  ]

  /// A heading that is no built-in series is one of the user's own kinds, such as `Sleep (hours)`.
  private static func roleOfSeries(_ heading: ColumnHeading) -> ColumnRole {
    var name = FormulaGuard.unescape(heading.text)
    var unit = ""
    if name.hasSuffix(")"), let bracket = name.lastIndex(of: "(") {
      unit = String(name[bracket...].dropFirst().dropLast())
      name = String(name[..<bracket]).stripped
    }
    let key = name.lowercased().split(separator: " ").joined(separator: "-")
    if key == "weight" { return .weight }
    if key == "body-fat" { return .bodyFat }
    if ["fat-mass", "lean-mass", "waist-to-height"].contains(key) { return .ignore }
    let kind = MeasurementKind(builtIn: key) ?? (try? MeasurementKind(own: name, unit: unit))
    return kind.map(ColumnRole.measurement) ?? .ignore
  }
}

/// Reads our own JSON export.
enum HealthBeatJSON {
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

  /// Adds an entry, or notes that it cannot be read.
  private static func add(
    _ record: JSONValue, line: Int, to table: inout ParsedTable, limits: LimitCounter
  ) throws {
    do throws(ImportProblem) {
      table.rows.append(try row(from: record, line: line))
    } catch {
      table.problems.append(error.at(line: line))
      return try limits.countOtherRow()
    }
    try limits.countWeighIn()
  }

  private static func row(from record: JSONValue, line: Int) throws(ImportProblem) -> ParsedRow {
    let unit = record["unit"].text.flatMap(WrittenUnit.init(spelling:))
    let weight = try parseCell(record["weight"].text ?? "") { try WrittenWeight($0, unit: unit) }
    guard let weight else { throw .noWeightInRow }
    var row = ParsedRow(line: line, moment: try moment(of: record), weight: weight)
    if let percent = record["bodyFat"].text {
      row.fat = .percentage(try parseCell(percent, with: BodyFat.init(parsing:)))
    }
    row.note = try parseCell(record["note"].text ?? "", with: WeighIn.note(from:))
    row.id = record["id"].text.flatMap(EntryID.init)
    return row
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
