extension AppFormat {
  /// Weights are in kilograms and times in UTC. Of the several times in a row, the start time is
  /// that of the weigh-in.
  static let samsungHealth = AppFormat(
    name: "Samsung Health",
    rules: CellRules(timesAreUTC: true),
    recognises: { table in
      table.hasHeadings("start time", "weight")
        && (table.hasHeadings("time offset", "body fat")
          || table.hasTitle(startingWith: "com.samsung.health.weight"))
    },
    roles: [
      "weight": .weight, "start time": .date, "create time": .ignore, "update time": .ignore,
    ],
    units: ["weight": .mass(.kilograms), "total body water": .mass(.kilograms)])
}
