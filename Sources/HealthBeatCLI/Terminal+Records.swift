import HealthBeatExchange
import HealthBeatModel
import HealthBeatWording
import Platform

extension Terminal {
  /// Prints one measurement or event, as a JSON object or as a line of text.
  static func print(_ id: RecordID, _ measurement: Measurement, asJSON: Bool) throws {
    try print(asJSON ? JSON(id, measurement).description : line(id, .measurement(measurement)))
  }

  static func print(_ id: RecordID, _ event: DiaryEvent, asJSON: Bool) throws {
    try print(asJSON ? JSON(id, event).description : line(id, .event(event)))
  }

  /// Returns a record as one line of text: its id, date, time and what it holds.
  static func line(_ id: RecordID, _ meaning: RecordMeaning) -> String {
    let when = meaning.moment.map(columns) ?? []
    let fields = [id.description] + when + [meaning.summary.withoutControlCharacters]
    return fields.joined(separator: columnGap)
  }

  static func line(_ stored: StoredRecord) -> String {
    line(stored.id, RecordMeaning(stored.content))
  }
}

extension Arguments {
  /// Returns the measurement whose id is the first operand.
  func record(among measurements: [Saved<Measurement>]) throws -> Saved<Measurement> {
    let refusal = tr(
      "There is no measurement “{id}”. “health-beat measure list” shows the ids.", operands[0])
    return try record(among: measurements, otherwise: refusal)
  }

  /// Returns the event whose id is the first operand.
  func record(among events: [Saved<DiaryEvent>]) throws -> Saved<DiaryEvent> {
    let refusal = tr(
      "There is no event “{id}”. “health-beat event list” shows the ids.", operands[0])
    return try record(among: events, otherwise: refusal)
  }

  private func record<Value>(among records: [Saved<Value>], otherwise refusal: String) throws
    -> Saved<Value>
  {
    let id = RecordID(operands[0])
    guard let saved = records.last(where: { $0.id == id }) else { throw Failure(badInput: refusal) }
    return saved
  }
}
