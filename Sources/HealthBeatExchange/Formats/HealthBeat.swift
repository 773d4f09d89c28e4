import HealthBeatModel
import Platform

extension TableFormat {
  /// Our own CSV export.
  static let healthBeat = TableFormat(name: "Health Beat") {
    $0.has("date", "time", "utc offset", "weight", "unit", "note", "id")
  } arrange: { layout, head in
    layout.setWeight(head.column("weight"), unit: nil)
    (layout.time, layout.offset) = (head.column("time"), head.column("utc offset"))
    (layout.unit, layout.id) = (head.column("unit"), head.column("id"))
    layout.fat = head.column("body fat").map(Layout.Fat.percent)
    layout.readNote = FormulaGuard.unescape
  }
}

/// Our own JSON export, whose entries are also what `list --json` prints.
enum OwnJSON {
  static func recognises(_ record: JSONReader.Record) -> Bool {
    record["id"] != nil && record["kg"] != nil && record["unit"] != nil
  }

  /// None for an object that is not an export. The members may come in any order.
  static func readExport(_ json: JSONReader, file: String, meter: Meter) throws -> Document? {
    var document = Document(file: file, app: TableFormat.healthBeat.name)
    var (isOurs, isNewer) = (false, false)
    try json.forEachMember { key in
      if key == "entries", try json.isAtArray() {
        return try json.forEachRecord { try add($0, line: $1, to: &document, meter: meter) }
      }
      let record = try json.record()
      switch key {
      case "format": isOurs = record[""] == ExportFormat.jsonName
      case "version": isNewer = Int(record[""] ?? "") ?? 0 > ExportFormat.jsonVersion
      case "settings": document.settings = settings(in: record)
      default: break
      }
    }
    if isOurs, isNewer { throw Problem.newerExport }
    return isOurs ? document : nil
  }

  static func add(_ record: JSONReader.Record, line: Int, to document: inout Document, meter: Meter)
    throws
  {
    document.app = TableFormat.healthBeat.name
    let weight = WeightCell(
      record["weight"] ?? "", unit: record["unit"].flatMap(MassUnit.init(spelling:)))
    try document.add(line: line, weight: weight, meter: meter) {
      var moment = try WrittenMoment(date: record["date"], time: record["time"], order: .yearFirst)
      if let offset = record["utcOffset"] {
        guard let zone = WrittenTime.Zone(offset) else { throw Problem(.notATime, in: offset) }
        moment.clock?.zone = zone
      }
      return Reading(
        line: line, moment: moment,
        fat: try record["bodyFat"].map { .share(try quoting($0, BodyFat.init(parsing:))) },
        note: try quoting(record["note"] ?? "", WeighIn.note(from:)),
        id: record["id"].flatMap(EntryID.init))
    }
  }

  private static func settings(in record: JSONReader.Record) -> Settings {
    var settings = Settings()
    for key in Settings.Key.allCases { settings[key] = record[key.rawValue] }
    if let target = record["goal.target"],
      let start = LocalDate(iso: record["goal.startDate"] ?? "")
    {
      let kilograms = record["goal.startKg"].flatMap { try? Weight(parsing: $0) }?.kilograms
      let goal = try? Goal(parsing: target, startDate: start, startKilograms: kilograms)
      let targetDate = LocalDate(iso: record["goal.targetDate"] ?? "")
      settings.goalPlan = goal.map { GoalPlan(goal: $0, targetDate: targetDate) }
    }
    return settings
  }
}
