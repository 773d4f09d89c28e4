import HealthBeatModel

// Measurements, events and kinds as the commands print them and as an export holds them. Scripts
// depend on these members, which docs/reference/commands.md describes, so none is ever renamed or
// removed. `unknownFields` are those that a later release added, and are left out if there are
// none.
extension JSON {
  package init(_ id: RecordID, _ measurement: Measurement, unknownFields: [String: String]? = nil) {
    let members = [
      ("kind", JSON(measurement.kind.name)),
      ("isOwn", JSON(measurement.kind.isOwn)),
      ("value", JSON(thousandths: measurement.thousandths)),
      ("unit", JSON(measurement.unit.symbol)),
      ("metricValue", JSON(measurement.metricValue)),
      ("weighIn", JSON(measurement.weighIn?.description)),
    ]
    self.init(id, Self.members(of: measurement.moment) + members, unknownFields: unknownFields)
  }

  package init(_ id: RecordID, _ event: DiaryEvent, unknownFields: [String: String]? = nil) {
    let members = [
      ("kind", JSON(event.kind.rawValue)),
      ("label", JSON(event.label)),
      ("until", JSON(event.until)),
      ("amount", JSON(event.amount)),
      ("site", JSON(event.site)),
    ]
    self.init(id, Self.members(of: event.moment) + members, unknownFields: unknownFields)
  }

  package init(_ id: RecordID, _ kind: MeasurementKind, unknownFields: [String: String]? = nil) {
    let members = [("name", JSON(kind.name)), ("unit", JSON(kind.metricUnit.symbol))]
    self.init(id, members, unknownFields: unknownFields)
  }

  /// Any record. One that only a later release can read is given as its kind and its fields.
  package init(_ stored: StoredRecord) {
    switch RecordMeaning(stored.content) {
    case .measurement(let measurement): self.init(stored.id, measurement)
    case .event(let event): self.init(stored.id, event)
    case .kind(let kind): self.init(stored.id, kind)
    case .unknown(let record):
      let members = [("kind", JSON(record.kind)), ("fields", JSON(fields: record.fields))]
      self.init(stored.id, members, unknownFields: nil)
    }
  }

  private init(_ id: RecordID, _ members: [(String, JSON)], unknownFields: [String: String]?) {
    let unknown = unknownFields.map { [("unknownFields", JSON(fields: $0))] } ?? []
    self = .object(members: [("id", JSON(id.description))] + members + unknown)
  }

  private init(fields: [String: String]) {
    self = .object(members: fields.sorted { $0.key < $1.key }.map { ($0.key, JSON($0.value)) })
  }

  private static func members(of moment: Moment) -> [(String, JSON)] {
    [
      ("date", JSON(moment.date)),
      ("time", JSON(moment.time?.description)),
      ("utcOffset", JSON(moment.utcOffset?.description)),
    ]
  }
}
