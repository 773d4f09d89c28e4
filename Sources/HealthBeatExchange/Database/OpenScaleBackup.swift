import HealthBeatModel

/// Reads the database in a backup of openScale. It holds every user's weigh-ins, with their times in
/// Unix milliseconds.
enum OpenScaleBackup {
  private static let appName = "openScale"
  private static let leadingColumns: [DatabaseTable.Column] = [("Date", .date), ("User", .person)]

  /// Something that openScale measures, by its names in both versions.
  private struct Quantity {
    let key: String
    let columnInVersion2: String?
    /// Version 2 stores metric values, whatever the app shows.
    let unitInVersion2: String
    let heading: String
    let role: ColumnRole

    init(_ key: String, _ column: String?, _ unit: String, _ heading: String, _ role: ColumnRole) {
      self.key = key
      columnInVersion2 = column
      unitInVersion2 = unit
      self.heading = heading
      self.role = role
    }

    func column(unit: String) -> DatabaseTable.Column {
      let isFatMass = role == .bodyFat && unit != "%"
      return (unit.isEmpty ? heading : "\(heading) (\(unit))", isFatMass ? .fatMass : role)
    }
  }

  private static let quantities = [
    Quantity("weight", "weight", "kg", "Weight", .weight),
    Quantity("body_fat", "fat", "%", "Body fat", .bodyFat),
    Quantity("comment", "comment", "", "Comment", .note),
    Quantity("water", "water", "%", "Water", .builtIn("water")),
    Quantity("muscle", "muscle", "%", "Muscle", .builtIn("muscle-mass")),
    Quantity("bone", "bone", "kg", "Bone", .builtIn("bone-mass")),
    Quantity("visceral_fat", "visceralFat", "", "Visceral fat", .builtIn("visceral-fat")),
    Quantity("waist", "waist", "cm", "Waist", .builtIn("waist")),
    Quantity("hips", "hip", "cm", "Hips", .builtIn("hips")),
    Quantity("chest", "chest", "cm", "Chest", .builtIn("chest")),
    Quantity("thigh", "thigh", "cm", "Thigh", .builtIn("thigh")),
    Quantity("biceps", "biceps", "cm", "Biceps", .builtIn("upper-arm")),
    Quantity("neck", "neck", "cm", "Neck", .builtIn("neck")),
    Quantity("heart_rate", nil, "bpm", "Heart rate", .builtIn("pulse")),
    Quantity("lbm", "lbm", "kg", "Lean body mass", .ignore),
    Quantity("caliper_1", "caliper1", "cm", "Caliper 1", .ignore),
    Quantity("caliper_2", "caliper2", "cm", "Caliper 2", .ignore),
    Quantity("caliper_3", "caliper3", "cm", "Caliper 3", .ignore),
    Quantity("calories", "calories", "kcal", "Calories", .ignore),
  ]

  /// Returns nil if the database is not openScale's.
  static func read(_ database: ForeignDatabase) throws -> DatabaseTable? {
    if try database.hasTable("MeasurementValue", with: "measurementId", "typeId", "floatValue") {
      return try readVersion3(database)
    }
    guard try database.hasTable("scaleMeasurements", with: "datetime", "weight") else { return nil }
    return try readVersion2(database)
  }

  /// Returns each user's name by their id. Namesakes are numbered, so that they stay two people.
  private static func userNames(in database: ForeignDatabase, table: String, column: String) throws
    -> [String: String]
  {
    var names: [String: String] = [:]
    var counts: [String: Int] = [:]
    try database.forEachRow(of: table, columns: ["id", column]) { user in
      let name = user[column].stripped.excerpt
      let count = counts[name.folded, default: 0] + 1
      counts[name.folded] = count
      names[user["id"]] = count == 1 && !name.isEmpty ? name : "\(name) \(count)"
    }
    return names
  }

  // MARK: Version 2, which has a column for each quantity

  private static func readVersion2(_ database: ForeignDatabase) throws -> DatabaseTable {
    let users = try userNames(in: database, table: "scaleUsers", column: "username")
    let stored = quantities.filter { $0.columnInVersion2 != nil }
    let names = stored.compactMap(\.columnInVersion2)
    var table = DatabaseTable(
      app: appName, columns: leadingColumns + stored.map { $0.column(unit: $0.unitInVersion2) })
    try database.forEachRow(
      of: "scaleMeasurements", columns: ["datetime", "userId", "enabled"] + names
    ) { row in
      // The app hides a weigh-in that is not enabled.
      guard row["enabled"] != "0" else { return }
      let values = names.map { $0 == "comment" ? row[$0] : row.number($0) }
      table.addRow([row.moment("datetime"), users[row["userId"]] ?? row["userId"]] + values)
    }
    return table
  }

  // MARK: Version 3, which has a row for each value, in the unit that its type is set to

  private static let unitsByName = [
    "KG": "kg", "LB": "lb", "ST": "lb", "PERCENT": "%", "CM": "cm", "INCH": "in", "KCAL": "kcal",
    "BPM": "bpm",
  ]

  private static func readVersion3(_ database: ForeignDatabase) throws -> DatabaseTable {
    let users = try userNames(in: database, table: "User", column: "name")
    var table = DatabaseTable(app: appName, columns: leadingColumns)

    var types: [String: (column: Int, factor: Double)] = [:]
    let typeColumns = ["id", "key", "identity", "name", "unit", "inputType", "isDerived"]
    try database.forEachRow(of: "MeasurementType", columns: typeColumns) { type in
      guard let column = column(ofType: type), let index = table.index(adding: column) else {
        return
      }
      types[type["id"]] = (index, type["unit"] == "ST" ? Double(WrittenUnit.poundsPerStone) : 1)
    }

    var rows: [String: Int] = [:]
    try database.forEachRow(of: "Measurement", columns: ["id", "userId", "timestamp"]) { row in
      let user = users[row["userId"]] ?? row["userId"]
      rows[row["id"]] = table.addRow([row.moment("timestamp"), user])
    }

    let valueColumns = ["measurementId", "typeId", "floatValue", "intValue", "textValue"]
    try database.forEachRow(of: "MeasurementValue", columns: valueColumns) { value in
      guard let row = rows[value["measurementId"]], let type = types[value["typeId"]] else {
        return
      }
      let texts = [value.number("floatValue", times: type.factor), value.number("intValue")]
      table.setCell(
        texts.first { !$0.isEmpty } ?? value["textValue"], row: row, column: type.column)
    }
    return table
  }

  /// Returns nil for a type that the app computes. Early releases give a type a key such as
  /// `BODY_FAT` or `CUSTOM`, and later ones an identity such as `builtin.body_fat` or `user.steps`.
  private static func column(ofType type: DatabaseRow) -> DatabaseTable.Column? {
    let identity = type["identity"].split(separator: ".", maxSplits: 1).map(String.init)
    let isCustom = identity.first.map { $0 == "user" } ?? (type["key"] == "CUSTOM")
    let key = identity.last ?? type["key"].lowercased()
    let unit = unitsByName[type["unit"]] ?? ""
    if !isCustom, let quantity = quantities.first(where: { $0.key == key }) {
      return quantity.column(unit: unit)
    }
    guard type["isDerived"] != "1" else { return nil }
    let name = type["name"].isEmpty ? key : type["name"]
    let isNumber = ["FLOAT", "INT"].contains(type["inputType"])
    let ownKind = isCustom && isNumber ? try? MeasurementKind(own: name, unit: unit) : nil
    let heading = unit.isEmpty ? name : "\(name) (\(unit))"
    return (heading.excerpt, ownKind.map(ColumnRole.measurement) ?? .ignore)
  }
}
