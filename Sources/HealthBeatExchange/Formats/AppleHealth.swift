import Platform

/// Reads the XML of Apple Health's "Export All Health Data", in which the weights are a few records
/// among millions.
enum AppleHealth {
  static let rootElement = "HealthData"

  /// A start date that is longer than this cannot be read, so it is not worth keeping.
  private static let longestStartDate = 100

  static func read(_ stream: ByteStream, file: String, limits: LimitCounter) throws -> ParsedTable {
    var table = ParsedTable(file: file, app: "Apple Health")
    // Body fat is a record of its own. It belongs to the weight that has the same start date.
    var fatByStartDate: [String: WrittenFat] = [:]
    var startDateOfEachRow: [String] = []
    let xml = XMLReader()
    xml.onStart = { tag in
      guard tag.isNamed("Record") else { return }
      if tag.has("type", equalTo: "HKQuantityTypeIdentifierBodyMass") {
        let line = xml.line
        let startDate = tag["startDate"]
        let weight = WeightCell((tag["value"] ?? "") + " " + (tag["unit"] ?? ""), unit: nil)
        try table.addRecord(line: line, weight: weight, limits: limits) {
          let moment = try WrittenMoment(dateField: startDate, order: .yearFirst)
          startDateOfEachRow.append(startDate ?? "")
          return ParsedRow(line: line, moment: moment)
        }
      } else if tag.has("type", equalTo: "HKQuantityTypeIdentifierBodyFatPercentage") {
        guard let startDate = tag["startDate"], startDate.utf8.count <= longestStartDate,
          fatByStartDate.count < ImportLimits.weighIns
        else { return }
        fatByStartDate[startDate] = try? WrittenFat(percentOrFraction: tag["value"] ?? "")
      }
    }
    try xml.read(stream)
    for (index, startDate) in startDateOfEachRow.enumerated() {
      table.rows[index].fat = fatByStartDate[startDate]
    }
    return table
  }
}
