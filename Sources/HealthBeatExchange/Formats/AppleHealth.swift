import Platform

/// The XML of Health's "Export All Health Data", in which weights are a few records among millions.
enum AppleHealth {
  static let root = "HealthData"

  static func read(_ stream: ByteStream, file: String, meter: Meter) throws -> Document {
    var document = Document(file: file, app: "Apple Health")
    // Body fat is a record of its own, with the same start as its weight.
    var fats: [String: WrittenFat] = [:]
    var starts: [String] = []
    let xml = XMLReader()
    xml.onStart = { tag in
      guard case "Record" = tag else { return }
      if tag.has("type", "HKQuantityTypeIdentifierBodyMass") {
        let (line, start) = (xml.line, tag["startDate"])
        let weight = WeightCell((tag["value"] ?? "") + " " + (tag["unit"] ?? ""), unit: nil)
        try document.add(line: line, weight: weight, meter: meter) {
          let moment = try WrittenMoment(date: start, order: .yearFirst)
          starts.append(start ?? "")
          return Reading(line: line, moment: moment)
        }
      } else if tag.has("type", "HKQuantityTypeIdentifierBodyFatPercentage"),
        let start = tag["startDate"], start.utf8.count <= 100, fats.count < Limits.weighIns
      {
        fats[start] = try? WrittenFat(share: tag["value"] ?? "")
      }
    }
    try xml.read(stream)
    for (index, start) in starts.enumerated() { document.readings[index].fat = fats[start] }
    return document
  }
}
