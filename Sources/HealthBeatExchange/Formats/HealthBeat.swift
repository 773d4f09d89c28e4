import HealthBeatModel
import Platform

extension AppFormat {
  /// Our own CSV export.
  static let healthBeat = AppFormat(
    name: "Health Beat",
    rules: CellRules(fatMayBeFraction: false, noteText: FormulaGuard.unescape),
    recognises: { $0.hasHeadings("date", "time", "utc offset", "weight", "unit", "note", "id") },
    roles: rolesOfOurOwn)

  /// The array of entries that `list --json` prints.
  static let healthBeatList = AppFormat(
    name: healthBeat.name,
    rules: CellRules(fatMayBeFraction: false, noteText: { $0 }),
    recognises: { $0.hasHeadings("id", "date", "kg", "weight", "unit") },
    roles: rolesOfOurOwn.merging(["kg": .ignore]) { $1 })

  /// Our export with a column for each series.
  static let healthBeatTable = AppFormat(
    name: healthBeat.name,
    rules: CellRules(fatMayBeFraction: false, joinsRows: false, noteText: FormulaGuard.unescape),
    recognises: { table in
      let keys = table.headings.map(\.key)
      return keys.starts(with: ["date", "time", "utc offset"]) && keys.suffix(2) == ["note", "id"]
    },
    rolesByIndex: { table in
      let series = table.headings.dropFirst(3).dropLast(2).map(roleOfSeries)
      let roles = [.date, .time, .utcOffset] + series + [.note, .id]
      return Dictionary(uniqueKeysWithValues: roles.enumerated().map { ($0, $1) })
    })

  private static let rolesOfOurOwn: [String: ColumnRole] = [
    "date": .date, "time": .time, "utc offset": .utcOffset, "weight": .weight, "unit": .unit,
    "body fat": .bodyFat, "note": .note, "id": .id,
  ]

  /// A heading that is no built-in series is one of the user's own kinds, such as `Sleep (hours)`.
  private static func roleOfSeries(_ heading: ColumnHeading) -> ColumnRole {
    var name = FormulaGuard.unescape(heading.cell)
    var unit = ""
    if name.hasSuffix(")"), let bracket = openingOfLastBracket(in: name) {
      unit = String(name[bracket...].dropFirst().dropLast())
      name = String(name[..<bracket]).stripped
    }
    let key = name.lowercased().split(separator: " ").joined(separator: "-")
    if key == "weight" { return .weight }
    if key == "body-fat" { return .bodyFat }
    if ["fat-mass", "lean-mass", "waist-to-height"].contains(key) { return .ignore }
    let kind = MeasurementKind(builtIn: key) ?? (try? MeasurementKind(own: name, unit: unit))
    return kind.map(ColumnRole.measurement) ?? .ignore
  }

  /// Returns where the bracket that ends the text was opened. A unit may have brackets of its own.
  private static func openingOfLastBracket(in text: String) -> String.Index? {
    var depth = 0
    for index in text.indices.reversed() {
      if text[index] == ")" { depth += 1 }
      if text[index] == "(" { depth -= 1 }
      if depth == 0 { return index }
    }
    return nil
  }
}
