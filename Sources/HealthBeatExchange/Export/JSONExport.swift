import HealthBeatModel
import Platform

/// Writes a diary's settings and entries as JSON. Scripts depend on the members, so none is ever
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
    try output.write("}\n")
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
