import Platform

extension AppFormat {
  /// Version 2 always writes kilograms and centimetres, whatever units the app shows.
  static let openScale2 = AppFormat(
    name: "openScale",
    rules: CellRules(dateOrder: .dayFirst),
    recognises: { $0.hasHeadings("date time", "weight", "fat", "comment", "muscle", "water") },
    roles: ["weight": .weight, "fat": .bodyFat],
    units: [
      "weight": .mass(.kilograms), "muscle": .percent, "waist": .centimetres, "hip": .centimetres,
      "chest": .centimetres, "neck": .centimetres, "biceps": .centimetres, "thigh": .centimetres,
    ])

  /// Version 3 writes weights in the unit that the app was set to, and does not say which that is.
  static let openScale3 = AppFormat(
    name: "openScale",
    recognises: { $0.hasHeadings("date", "time", "weight", "body fat", "lbm", "comment") },
    units: ["muscle": .percent])
}
