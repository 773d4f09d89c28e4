extension AppFormat {
  /// Each month has the header again, and then a `StartTrend` row that gives the month's unit.
  static let hackersDiet = AppFormat(
    name: "The Hacker’s Diet Online",
    rules: CellRules(
      unitRow: CellRules.UnitRow(firstCell: "StartTrend", unit: unitOfMonth),
      noteText: { withoutEscapes($0.stripped) }),
    recognises: { $0.hasHeadings("date", "weight", "rung", "flag") })

  private static func unitOfMonth(_ startTrendRow: TableRow) -> WrittenUnit? {
    let unitCodeColumn = 2
    switch startTrendRow[unitCodeColumn] {
    case "0": return .kilograms
    case "1": return .pounds
    case "2": return .pounds  // The app shows these months in stones, but stores them in pounds.
    default: return nil
    }
  }

  /// The app writes a character that Latin-1 lacks as its code in hexadecimal, like `\x{263a}`.
  private static func withoutEscapes(_ note: String) -> String {
    let opening = "\\x{"
    let longestCode = "10ffff".count
    var result = ""
    var rest = note[...]
    while let next = rest.first {
      let digits = rest.dropFirst(opening.count).prefix(longestCode).prefix(while: \.isHexDigit)
      let afterDigits = rest[digits.endIndex...]
      if rest.hasPrefix(opening), afterDigits.first == "}",
        let scalar = UInt32(digits, radix: 16).flatMap(Unicode.Scalar.init)
      {
        result.unicodeScalars.append(scalar)
        rest = afterDigits.dropFirst()
      } else {
        result.append(next)
        rest = rest.dropFirst()
      }
    }
    return result
  }
}
