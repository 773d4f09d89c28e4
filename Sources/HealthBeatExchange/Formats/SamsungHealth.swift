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
    correctRoles: { roles, table in
      roles.setWeightColumn(table.column(headed: "weight"), unit: .kilograms)
      roles.date = table.column(headed: "start time")
      roles.time = nil
    })
}
