extension TableFormat {
  static let googleFit = TableFormat(name: "Google Fit") { head in
    head.has("date") && ["average", "max", "min"].allSatisfy { weightColumn($0, in: head) != nil }
  } arrange: { layout, head in
    let average = weightColumn("average", in: head)
    layout.setWeight(average, unit: average.flatMap { head.headings[$0].unit })
    layout.weightStep = 10_000  // 65 kg is written as 64.99945068.
  }

  private static func weightColumn(_ kind: String, in head: TableHead) -> Int? {
    head.headings.firstIndex { $0.words.starts(with: [kind, "weight"]) && $0.unit != nil }
      .flatMap { head.columns(.weight).isEmpty ? $0 : nil }
  }
}
