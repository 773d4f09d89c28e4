extension AppFormat {
  /// The app was once called Mi Fit. Its weights are in kilograms and its times in UTC.
  static let zeppLife = AppFormat(
    name: "Zepp Life",
    rules: CellRules(timesAreUTC: true),
    recognises: { $0.hasHeadings("weight", "fat rate", "body water rate") },
    correctRoles: { roles, table in
      roles.setWeightColumn(table.column(headed: "weight"), unit: .kilograms)
    })
}
