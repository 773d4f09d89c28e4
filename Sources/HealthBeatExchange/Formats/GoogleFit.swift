extension AppFormat {
  /// Each day has an average, a highest and a lowest weight, and the average is imported. It is
  /// rounded to hundredths, because the app writes 65 kg as 64.99945068.
  static let googleFit = AppFormat(
    name: "Google Fit",
    rules: CellRules(weightRoundingMillionths: 10_000),
    recognises: { table in
      let statistics = ["average", "max", "min"]
      return table.hasHeadings("date") && table.columns(meaning: .weight).isEmpty
        && statistics.allSatisfy { weightColumn(of: $0, in: table) != nil }
    },
    rolesByIndex: { weightColumn(of: "average", in: $0).map { [$0: .weight] } ?? [:] })

  /// Finds a column such as `Average weight (kg)`.
  private static func weightColumn(of statistic: String, in table: PlainTable) -> Int? {
    table.headings.firstIndex { $0.words.starts(with: [statistic, "weight"]) && $0.unit != nil }
  }
}
