import Platform

extension AppFormat {
  /// Version 2 always writes kilograms, whatever unit the app shows.
  static let openScale2 = AppFormat(
    name: "openScale",
    rules: CellRules(dateOrder: .dayFirst),
    recognises: { $0.hasHeadings("date time", "weight", "fat", "comment", "muscle", "water") },
    correctRoles: { roles, table in
      roles.setWeightColumn(table.column(headed: "weight"), unit: .kilograms)
      roles.fat = table.column(headed: "fat").map {
        FatColumn(index: $0, notation: .percentOrFraction)
      }
    })

  /// Version 3 writes weights in the unit that the app was set to, and does not say which that is.
  static let openScale3 = AppFormat(
    name: "openScale",
    recognises: { $0.hasHeadings("date", "time", "weight", "body fat", "lbm", "comment") })
}
