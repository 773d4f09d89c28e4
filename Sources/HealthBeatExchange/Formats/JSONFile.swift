/// Reads a JSON file in any of the layouts that we know.
enum JSONFile {
  /// Whether the start of a file has the keys of a known layout. It spares parsing each of the
  /// thousands of other JSON files that an archive may hold.
  static func mayHaveWeights(start: ArraySlice<UInt8>) -> Bool {
    func hasString(_ string: String) -> Bool { start.contains(text: "\"\(string)\"") }
    if hasString(JSONExport.formatName) { return true }
    return hasString("weight") && (hasString("logId") || hasString("kg"))
  }

  /// Reads a document in UTF-8. An object can only be our own export. An array may hold our own
  /// entries or Fitbit's.
  static func read(_ text: [UInt8], file: String, context: ImportContext) throws -> [ParsedTable] {
    let isArray = text.first { !$0.isWhitespace } == UInt8(ascii: "[")
    guard isArray else {
      let export = try HealthBeatJSON.readExport(text, file: file, context: context)
      return export.map { [$0] } ?? []
    }
    var table = ParsedTable(file: file, app: nil)
    _ = try JSONReader.read(text, recordsIn: .root, progress: context.progress) { record, line in
      if HealthBeatJSON.recognises(record) {
        try HealthBeatJSON.add(record, line: line, to: &table, limits: context.limits)
      } else if FitbitJSON.recognises(record) {
        try FitbitJSON.add(record, line: line, to: &table, limits: context.limits)
      }
    }
    return [table]
  }
}
