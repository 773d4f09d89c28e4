import HealthBeatModel
import Platform

/// Tells the JSON formats apart.
enum JSONFile {
  /// Whether a file among an archive's thousands is worth reading.
  static func isPromising(_ start: ArraySlice<UInt8>) -> Bool {
    start.contains(text: "\"\(ExportFormat.jsonName)\"")
      || (start.contains(text: "\"weight\"")
        && (start.contains(text: "\"logId\"") || start.contains(text: "\"kg\"")))
  }

  static func read(_ stream: ByteStream, file: String, meter: Meter) throws -> [Document] {
    let json = JSONReader(stream)
    var found: Document?
    if try json.isAtArray() {
      var document = Document(file: file, app: nil)
      try json.forEachRecord { record, line in
        if OwnJSON.recognises(record) {
          try OwnJSON.add(record, line: line, to: &document, meter: meter)
        } else if Fitbit.recognises(record) {
          try Fitbit.add(record, line: line, to: &document, meter: meter)
        }
      }
      found = document
    } else {
      found = try OwnJSON.readExport(json, file: file, meter: meter)
    }
    try json.expectEnd()
    return found.map { [$0] } ?? []
  }
}

extension JSONReader {
  /// Reads an array of objects, giving each with the line on which it starts.
  func forEachRecord(_ body: (Record, _ line: Int) throws -> Void) throws {
    try forEachElement {
      let start = line
      try body(try record(), start)
    }
  }
}

extension WrittenMoment {
  /// From a record's fields, in a format whose date order is known.
  init(date: String?, time: String? = nil, order: DateOrder) throws(Problem) {
    guard let date else { throw .noDate }
    guard let moment = WrittenMoment(date, order: order) else { throw Problem(.notADate, in: date) }
    self = moment
    guard let time else { return }
    clock = WrittenTime(time)
    if clock == nil { throw Problem(.notATime, in: time) }
  }
}
