extension AppFormat {
  /// Several columns have "weight" in their headings. The first of them is the body's weight.
  static let renpho = AppFormat(
    name: "Renpho",
    recognises: { table in
      table.hasHeadings("bmi", "body fat", "remarks") && !table.columns(meaning: .weight).isEmpty
        && (table.hasHeadings("time of measurement") || table.hasHeadings("skeletal muscle"))
    },
    rolesByIndex: { [$0.columns(meaning: .weight)[0]: .weight] })
}
