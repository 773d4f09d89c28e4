/// Reads a JSON file: our own export, or any document with records that have a date and a weight.
enum JSONFile {
  /// Reads a document in UTF-8.
  static func read(_ text: [UInt8], file: String, context: ImportContext) throws -> [ParsedTable] {
    let isObject = text.first { !$0.isWhitespace } == UInt8(ascii: "{")
    if isObject, text[...].contains(text: "\"\(JSONExport.formatName)\""),
      let export = try HealthBeatJSON.read(ByteStream(text), file: file, limits: context.limits)
    {
      return [export]
    }
    return try JSONTables.read(text, file: file, context: context)
  }
}
