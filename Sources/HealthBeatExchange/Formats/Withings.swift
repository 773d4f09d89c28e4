extension TableFormat {
  /// The header is translated, so the columns are known by their places: the date, five masses in
  /// one unit, and a comment. In 2016 there were two masses and no unit.
  static let withings = TableFormat(name: "Withings") { head in
    if head.keys == ["date", "weight", "fat mass", "comments"] { return true }
    guard head.headings.count == 7, let unit = head.headings[1].unit else { return false }
    let masses = head.headings[1...5]
    return masses.allSatisfy { $0.unit == unit && $0.name.hasSuffix(")") }
      && head.headings[6].unit == nil
      && (masses[2].role == .bodyFat
        || (masses.allSatisfy { $0.role != .otherWeight } && head.rows.allSatisfy(fitsWithings)))
  } arrange: { layout, head in
    layout.setWeight(1, unit: head.headings[1].unit)
    layout.fat = .mass(2, head.headings[2].unit)
    layout.note = head.headings.count - 1
  }

  /// In a language that we do not know, a row must have a time, and fat and bone that are small.
  private static func fitsWithings(_ row: Row) -> Bool {
    func mass(_ column: Int) -> Int { CellNumber(plain: row[column])?.millionths ?? 0 }
    return row.isBlank
      || (row[0].contains(":") && mass(2) * 4 <= mass(1) * 3 && mass(3) * 5 <= mass(1))
  }
}
