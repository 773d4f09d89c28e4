import HealthBeatModel

/// The members of our JSON export that hold records, each as an array.
enum ExportedRecords: String, CaseIterable {
  case measurements, kinds, events, unknownRecords

  /// Reads one element of the array back into the record that it was made from. An element without
  /// an id gets one that is derived from its values, so that importing it twice adds it once.
  func record(from json: JSONValue) throws(RecordError) -> (id: RecordID, record: Record) {
    var record =
      switch self {
      case .measurements: Record(try Self.measurement(from: json))
      case .kinds: Record(try Self.ownKind(named: json["name"], unit: json["unit"]))
      case .events: Record(try Self.event(from: json))
      case .unknownRecords: try Self.unknownRecord(from: json)
      }
    record.fields.merge(Self.fields(from: json["unknownFields"])) { known, _ in known }
    if let id = json["id"].text.flatMap(RecordID.init) { return (id, record) }
    let texts = [record.kind] + record.sortedFields.flatMap { [$0.key, $0.value] }
    return (RecordID(derivedFrom: texts.joined(separator: "\t")), record)
  }

  private static func measurement(from json: JSONValue) throws(RecordError) -> Measurement {
    let name = json["kind"].text ?? ""
    let symbol = json["unit"].text ?? ""
    let kind =
      json["isOwn"].text == "true"
      ? try ownKind(named: json["kind"], unit: json["unit"]) : MeasurementKind(builtIn: name)
    guard let kind else { throw .noSuchKind(name) }
    guard let unit = kind.units.first(where: { $0.symbol == symbol }) else {
      throw .wrongUnit(symbol, kind)
    }
    guard let value = json["value"].text.flatMap(Double.init) else { throw .input(.notANumber) }
    // This also keeps a number that is too large from being turned into an integer.
    guard kind.limits.contains(value * unit.metricSize) else { throw .outOfRange(kind, unit) }
    return try Measurement(
      kind, thousandths: roundedThousandths(value), unit: unit, at: moment(from: json),
      weighIn: json["weighIn"].text.flatMap(EntryID.init))
  }

  private static func ownKind(named name: JSONValue, unit: JSONValue) throws(RecordError)
    -> MeasurementKind
  {
    try MeasurementKind(own: name.text ?? "", unit: unit.text ?? "")
  }

  private static func event(from json: JSONValue) throws(RecordError) -> DiaryEvent {
    try DiaryEvent(
      json["kind"].text.flatMap(DiaryEvent.Kind.init) ?? .note, label: json["label"].text ?? "",
      at: moment(from: json), until: optional(json["until"], or: .notADate) { LocalDate(iso: $0) },
      amount: json["amount"].text, site: json["site"].text)
  }

  private static func unknownRecord(from json: JSONValue) throws(RecordError) -> Record {
    guard let kind = json["kind"].text else { throw .nameMissing }
    return Record(kind: kind, fields: fields(from: json["fields"]))
  }

  private static func moment(from json: JSONValue) throws(RecordError) -> Moment {
    guard let date = LocalDate(iso: json["date"].text ?? "") else { throw .input(.notADate) }
    guard date >= .earliest else { throw .input(.dateOutOfRange) }
    return Moment(
      date: date, time: try optional(json["time"], or: .notATime) { LocalTime(iso: $0) },
      utcOffset: try optional(json["utcOffset"], or: .notATime) { UTCOffset(iso: $0) })
  }

  /// Returns nil for `null`, and throws `error` for text that `parse` refuses.
  private static func optional<Value>(
    _ json: JSONValue, or error: InputError, parse: (String) -> Value?
  ) throws(RecordError) -> Value? {
    guard let text = json.text else { return nil }
    guard let value = parse(text) else { throw .input(error) }
    return value
  }

  private static func fields(from json: JSONValue) -> [String: String] {
    guard case .object(let members) = json else { return [:] }
    return members.compactMapValues(\.text)
  }
}
