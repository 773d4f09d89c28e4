import HealthBeatModel

/// Reads the database in the zip that Android's Health Connect exports. It has a table for each kind
/// of record, with the instant in Unix milliseconds, the offset in seconds and masses in grams.
enum HealthConnect {
  private static let weightTable = "weight_record_table"
  private static let kilogramsPerGram = 0.001

  /// A table of the database, and the column that it becomes.
  private struct Source {
    let table: String
    let column: String
    var factor = kilogramsPerGram
    let heading: String
    let role: ColumnRole
  }

  /// Heart rates are left out, since a watch records them all day.
  private static let sources = [
    Source(table: weightTable, column: "weight", heading: "Weight (kg)", role: .weight),
    Source(
      table: "body_fat_record_table", column: "percentage", factor: 1, heading: "Body fat (%)",
      role: .bodyFat),
    Source(
      table: "bone_mass_record_table", column: "mass", heading: "Bone mass (kg)",
      role: .builtIn("bone-mass")),
    Source(
      table: "body_water_mass_record_table", column: "body_water_mass", heading: "Water (kg)",
      role: .builtIn("water")),
  ]

  static func recognises(_ database: ForeignDatabase) throws -> Bool {
    try database.hasTable(weightTable, with: "time", "weight")
  }

  static func read(_ database: ForeignDatabase) throws -> DatabaseTable {
    var table = DatabaseTable(
      app: "Health Connect", columns: [("Date", .date)] + sources.map { ($0.heading, $0.role) })
    // The values of one weighing have the same time, and go into one row.
    var rowsByTime: [String: Int] = [:]
    for (index, source) in sources.enumerated() {
      let column = index + 1
      try database.forEachRow(of: source.table, columns: ["time", "zone_offset", source.column]) {
        record in
        let time = record["time"]
        if rowsByTime[time].map({ table.hasCell(row: $0, column: column) }) ?? true {
          let offset = Int(record["zone_offset"]).flatMap { UTCOffset(minutes: $0 / 60) }
          rowsByTime[time] = table.addRow([record.moment("time", offset: offset)])
        }
        let value = record.number(source.column, times: source.factor)
        if let row = rowsByTime[time] { table.setCell(value, row: row, column: column) }
      }
    }
    return table
  }
}
