import HealthBeatModel
import Platform

/// Writes a diary's settings, entries and records as JSON. Scripts depend on the members, so none is ever
/// renamed or removed.
enum JSONExport {
  /// The value of the `format` member, by which an import recognises the file.
  static let formatName = "health-beat"
  static let version = 1

  static func write(_ diary: Diary, to output: Output) throws(FileError) {
    try output.write("{\"format\": \(JSON(formatName)), \"version\": \(version),\n")
    try output.write("\"settings\": \(json(of: diary.settings)),\n")
    try output.write("\"entries\": ")
    try output.write(array: diary.history.lazy.map { JSON($0.id, $0.weighIn) })
    for member in ExportedRecords.allCases {
      try output.write(",\n\(JSON(member.rawValue)): ")
      try output.write(array: objects(of: member, in: diary.records))
    }
    try output.write("}\n")
  }

  private static func objects(of member: ExportedRecords, in records: Records) -> [JSON] {
    let unknown = records.unknownFields
    return switch member {
    case .measurements:
      records.measurements.map { JSON($0.id, $0.value, unknownFields: unknown[$0.id]) }
    case .kinds: records.definedKinds.map { JSON($0.id, $0.value, unknownFields: unknown[$0.id]) }
    case .events: records.events.map { JSON($0.id, $0.value, unknownFields: unknown[$0.id]) }
    case .unknownRecords: records.unknown.map(JSON.init)
    }
  }

  private static func json(of settings: Settings) -> JSON {
    .object([
      "unit": JSON(settings[.unit]),
      "height": JSON(settings[.height]),
      "goal": settings.goalPlan.map(json(of:)) ?? .null,
      "trend": JSON(settings[.trend]),
      "calm": JSON(settings[.calm]),
    ])
  }

  private static func json(of plan: GoalPlan) -> JSON {
    .object([
      "target": JSON(plan.goal.targetText),
      "startDate": JSON(plan.goal.startDate),
      "startKg": JSON(plan.goal.startKilograms),
      "targetDate": JSON(plan.targetDate),
    ])
  }
}
