extension AppFormat {
  /// The header is in the account's language, so the columns are known by their places.
  static let withings = AppFormat(
    name: "Withings",
    recognises: Withings.recognises,
    rolesByIndex: { table in
      let roles = Withings.roles.prefix(table.headings.count - 1) + [.note]
      return Dictionary(uniqueKeysWithValues: roles.enumerated().map { ($0, $1) })
    })
}

/// The columns are the date, five masses in one unit, and a comment. In 2016 there were only the
/// first two masses, and they had no unit.
private enum Withings {
  static let dateColumn = 0
  static let weightColumn = 1
  static let fatMassColumn = 2
  static let boneMassColumn = 3
  static let massColumns = 1...5
  static let commentColumn = 6
  /// The roles of the columns before the comment.
  static let roles: [ColumnRole] =
    [.date, .weight, .fatMass]
    + ["bone-mass", "muscle-mass", "water"].map(ColumnRole.init(builtIn:))
  static let headingsOf2016 = ["date", "weight", "fat mass", "comments"]

  static func recognises(_ table: PlainTable) -> Bool {
    let headings = table.headings
    if headings.map(\.key) == headingsOf2016 { return true }
    guard headings.count == commentColumn + 1, headings[commentColumn].unit == nil,
      let unit = headings[weightColumn].unit,
      headings[massColumns].allSatisfy({ $0.unit == unit && $0.text.hasSuffix(")") })
    else { return false }
    // A home-made table can have the same shape, with other things in it or in another order.
    let places = zip(headings, roles).dropFirst(boneMassColumn)
    let isRearranged = places.contains { heading, role in
      guard case .kind(let key) = heading.meaning else { return heading.has(.bodyPart) }
      return key != role.keyword
    }
    if isRearranged { return false }
    if headings[fatMassColumn].meaning == .bodyFat { return true }
    // The headings are in a language that we do not know, so the rows must look right.
    return headings[massColumns].allSatisfy { $0.meaning != .derivedWeight }
      && table.rows.allSatisfy { $0.isBlank || isPlausible($0) }
  }

  /// Whether a row has a time, at most three quarters of its weight as fat, and a fifth as bone.
  private static func isPlausible(_ row: TableRow) -> Bool {
    func mass(_ column: Int) -> Int { CellNumber(plain: row[column])?.millionths ?? 0 }
    let weight = mass(weightColumn)
    return row[dateColumn].contains(":") && mass(fatMassColumn) * 4 <= weight * 3
      && mass(boneMassColumn) * 5 <= weight
  }
}
