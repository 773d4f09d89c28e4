import HealthBeatModel
import Platform

/// Reads our own JSON export. It is parsed a piece at a time, so it may be larger than other text.
struct HealthBeatJSON {
  /// Every export starts with these bytes, unless someone has rewritten it.
  private static let opening = "{\"format\": \"\(JSONExport.formatName)\"".utf8
  /// A smaller export is decoded like any other text, in case an editor has changed its encoding.
  private static let leastStreamedBytes = ImportLimits.megabyte

  private let limits: LimitCounter
  private var table: ParsedTable

  /// Whether a file is a large export as we wrote it, which is in UTF-8 and is best streamed.
  static func isLargeExport(_ stream: ByteStream) throws -> Bool {
    try stream.statedSize > leastStreamedBytes && stream.peek().starts(with: opening)
  }

  /// Reads a large export, of which only the notes and records count as text that is held.
  static func readLargeExport(_ stream: ByteStream, file: String, context: ImportContext) throws
    -> [ParsedTable]
  {
    guard stream.statedSize <= ImportLimits.ownExportBytes else {
      throw ImportProblem.tooLargeUnpacked(limitBytes: ImportLimits.ownExportBytes)
    }
    return try read(stream, file: file, limits: context.limits).map { [$0] } ?? []
  }

  /// Reads a JSON object in UTF-8. Returns nil if it is not one of our exports.
  static func read(_ stream: ByteStream, file: String, limits: LimitCounter) throws -> ParsedTable?
  {
    var reader = HealthBeatJSON(
      limits: limits, table: ParsedTable(file: file, app: AppFormat.healthBeat.name))
    let remainder = try JSONSlicer.read(stream) { try reader.add($0) }
    let export = try JSONReader.read(remainder) { _, _ in }
    guard export["format"].text == JSONExport.formatName else { return nil }
    if let version = export["version"].text.flatMap(Int.init), version > JSONExport.version {
      throw ImportProblem.newerExport
    }
    if export["settings"] != .null { reader.table.settings = settings(from: export["settings"]) }
    return reader.table
  }

  private mutating func add(_ batch: JSONSlicer.Batch) throws {
    try limits.countCells(batch.text.jsonValueCount)
    _ = try JSONReader.read(batch.text) { element, lineInBatch in
      let line = batch.firstLine + lineInBatch - 1
      do {
        if batch.member == "entries" {
          try addEntry(element, line: line)
        } else if let member = ExportedRecords(rawValue: batch.member) {
          try addRecord(element, of: member)
        }
      } catch let problem as UnreadableElement {
        table.problems.append(problem.reason.at(line: line))
        try limits.countUnreadableRow()
      }
    }
  }

  /// An element that is left out. Unlike a limit that is passed, it does not stop the import.
  private struct UnreadableElement: Error {
    let reason: ImportProblem
  }

  private mutating func addEntry(_ json: JSONValue, line: Int) throws {
    do {
      table.rows.append(try Self.row(from: json, line: line))
    } catch {
      throw UnreadableElement(reason: error)
    }
    try limits.countWeighIn()
    try limits.countText(bytes: table.rows.last?.note?.utf8.count ?? 0)
  }

  private mutating func addRecord(_ json: JSONValue, of member: ExportedRecords) throws {
    let element: ImportRecord
    do {
      element = try member.record(from: json)
    } catch {
      throw UnreadableElement(reason: .badRecord(error))
    }
    table.records.append(element)
    try limits.countRecords(1)
    try limits.countText(bytes: element.record.fields.reduce(0) { $0 + $1.value.utf8.count })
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
