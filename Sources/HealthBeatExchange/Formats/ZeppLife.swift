extension AppFormat {
  /// The app was once called Mi Fit. Its weights are in kilograms and its times in UTC. Despite its
  /// name, `muscleRate` is a mass.
  static let zeppLife = AppFormat(
    name: "Zepp Life",
    rules: CellRules(timesAreUTC: true),
    recognises: { $0.hasHeadings("weight", "fat rate", "body water rate") },
    roles: ["weight": .weight],
    units: ["weight": .mass(.kilograms), "muscle rate": .mass(.kilograms)])
}
