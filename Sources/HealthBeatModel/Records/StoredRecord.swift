/// A record that is in a diary.
package struct StoredRecord: DiaryItem {
  package let id: RecordID
  /// When it was first saved, which orders records that share a moment.
  package let created: Stamp
  package var content: Record

  package init(id: RecordID, created: Stamp, content: Record) {
    self.id = id
    self.created = created
    self.content = content
  }

  /// Whether it comes first in a list: by moment, and then by creation.
  package func precedes(_ other: StoredRecord) -> Bool {
    (content.moment?.sortKey ?? .min, created, id.bits)
      < (other.content.moment?.sortKey ?? .min, other.created, other.id.bits)
  }
}

/// What this release makes of a record.
package enum RecordMeaning: Hashable, Sendable {
  case measurement(Measurement)
  case event(DiaryEvent)
  case kind(MeasurementKind)
  /// Only a later release can read it.
  case unknown(Record)

  package init(_ record: Record) {
    if let measurement = Measurement(record) {
      self = .measurement(measurement)
    } else if let event = DiaryEvent(record) {
      self = .event(event)
    } else if let kind = MeasurementKind(record) {
      self = .kind(kind)
    } else {
      self = .unknown(record)
    }
  }

  /// Nil for a kind, and for an unknown record that names no date.
  package var moment: Moment? {
    switch self {
    case .measurement(let measurement): measurement.moment
    case .event(let event): event.moment
    case .kind: nil
    case .unknown(let record): record.moment
    }
  }

  package var isUnknown: Bool {
    if case .unknown = self { true } else { false }
  }
}

/// A stored record that has been read, as a diary keeps it in memory.
package struct ParsedRecord: Sendable {
  package let id: RecordID
  package let created: Stamp
  package var meaning: RecordMeaning
  /// The fields that a later release added to a kind of record that this one knows.
  package let unknownFields: [String: String]

  package init(_ stored: StoredRecord) {
    let fields = stored.content.fields
    id = stored.id
    created = stored.created
    meaning = RecordMeaning(stored.content)
    let known: [String] =
      switch meaning {
      case .measurement: Measurement.fieldNames
      case .event: DiaryEvent.fieldNames
      case .kind: MeasurementKind.fieldNames
      case .unknown: Array(fields.keys)
      }
    unknownFields = fields.filter { !known.contains($0.key) }
  }
}
