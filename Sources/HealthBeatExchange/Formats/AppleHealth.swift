import Platform

extension AppFormat {
  /// What scripts and other apps make of Apple's XML: a row for each record.
  static let appleHealthTable = AppFormat(
    name: AppleHealth.appName,
    rules: CellRules(keepsPulse: false),
    recognises: { $0.hasHeadings("type", "start date", "value") },
    roles: ["type": .measureName, "start date": .date, "value": .measureValue, "unit": .unit])
}

/// Reads the XML of Apple Health's "Export All Health Data", in which the weights are a few records
/// among millions. Each wanted record becomes a row of a table with a row for each measure.
enum AppleHealth {
  static let appName = "Apple Health"
  static let rootElement = "HealthData"

  static func read(_ stream: ByteStream, file: String, context: ImportContext) throws -> ParsedTable
  {
    let table = PlainTable(
      file: file, app: appName,
      columns: [
        ("type", .measureName), ("startDate", .date), ("value", .measureValue), ("unit", .unit),
      ])
    let reader = TableReader(table, context: context)
    let xml = XMLReader()
    xml.onStart = { tag in
      guard tag.isNamed("Record"), let name = nameOfMeasure(in: tag) else { return }
      let cells = [name, tag["startDate"] ?? "", tag["value"] ?? "", tag["unit"] ?? ""]
      try reader.add(TableRow(line: xml.line, cells: cells))
    }
    try xml.read(stream)
    // The file shows no columns to a person, so there are none to choose between.
    var parsed = reader.finish()
    parsed.outline = nil
    return parsed
  }

  /// Returns nil for a record of something that a diary does not keep.
  private static func nameOfMeasure(in record: XMLTag) -> String? {
    if record.has("type", equalTo: "HKQuantityTypeIdentifierBodyMass") { return "Weight" }
    if record.has("type", equalTo: "HKQuantityTypeIdentifierBodyFatPercentage") {
      return "Body fat"
    }
    return record.has("type", equalTo: "HKQuantityTypeIdentifierWaistCircumference") ? "Waist" : nil
  }
}
