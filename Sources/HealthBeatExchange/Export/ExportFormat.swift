import HealthBeatModel
import Platform

/// A way to write a whole diary out. Importing either gives every entry back unchanged.
package enum ExportFormat: String, CaseIterable, Sendable {
  case csv, json

  static let csvHeader = "Date,Time,UTC offset,Weight,Unit,Body fat (%),Note,Id"
  static let jsonName = "health-beat"
  static let jsonVersion = 1

  /// JSON for a name that ends in `.json`, and otherwise CSV.
  package init(forPath path: String) { self = Files.suffix(of: path) == "json" ? .json : .csv }

  package func write(_ diary: Diary, to output: Output) throws(FileError) {
    switch self {
    case .csv:
      try output.write(Self.csvHeader + "\n")
      for entry in diary.history { try output.write(Self.csvLine(entry)) }
    case .json:
      try output.write("{\"format\": \(JSON(Self.jsonName)), \"version\": \(Self.jsonVersion),\n")
      try output.write("\"settings\": \(Self.json(diary.settings)),\n\"entries\": ")
      try output.write(array: diary.history.lazy.map { JSON($0.id, $0.weighIn) })
      try output.write("}\n")
    }
  }

  private static func csvLine(_ entry: Entry) -> String {
    let fields = [
      entry.date.description,
      entry.moment.time?.description,
      entry.moment.utcOffset?.description,
      decimalText(thousandths: entry.weight.thousandths, decimals: 1),
      entry.weight.unit.rawValue,
      entry.weighIn.bodyFat.map { decimalText(thousandths: $0.thousandths, decimals: 1) },
      entry.weighIn.note.map { quoted(FormulaGuard.escape($0)) },
      entry.id.description,
    ]
    return fields.map { $0 ?? "" }.joined(separator: ",") + "\n"
  }

  /// Semicolons and tabs are quoted too, as some spreadsheets split at them.
  private static func quoted(_ field: String) -> String {
    guard field.utf8.contains(where: ",;\"\t\r\n".utf8.contains) else { return field }
    let pieces = field.unicodeScalars.split(separator: "\"", omittingEmptySubsequences: false)
    return "\"" + pieces.map(String.init).joined(separator: "\"\"") + "\""
  }

  private static func json(_ settings: Settings) -> JSON {
    let goal = settings.goal.map {
      JSON.object([
        "target": JSON($0.targetText), "startDate": JSON($0.startDate),
        "startKg": JSON($0.startKilograms), "targetDate": JSON(settings.goalPlan?.targetDate),
      ])
    }
    return .object([
      "unit": JSON(settings[.unit]), "height": JSON(settings[.height]), "goal": goal ?? .null,
      "trend": JSON(settings[.trend]),
    ])
  }
}
