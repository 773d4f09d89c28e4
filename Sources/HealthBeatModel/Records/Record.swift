/// Anything in a diary that is neither a weigh-in nor a setting: a kind, and named fields of text.
///
/// A record of an unknown kind, or with unknown fields, is kept and relayed as it is. A later
/// release can therefore store new things without a new format.
package struct Record: Hashable, Sendable {
  package var kind: String
  package var fields: [String: String]

  package init(kind: String, fields: [String: String] = [:]) {
    self.kind = kind
    self.fields = fields
  }

  package init<Value: RecordValue>(_ value: Value) {
    self.init(kind: Value.recordKind)
    value.write(to: &self)
  }

  /// The fields in the order of their names' bytes, in which they are stored.
  package var sortedFields: [(key: String, value: String)] {
    fields.sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }
  }

  static let momentFields = ["date", "time", "offset"]

  /// The fields `date`, `time` and `offset` as one value. Nil if they cannot be read.
  package var moment: Moment? {
    get {
      guard let date = fields["date"].flatMap({ LocalDate(iso: $0) }), date >= .earliest else {
        return nil
      }
      return Moment(
        date: date,
        time: fields["time"].flatMap { LocalTime(iso: $0) },
        utcOffset: fields["offset"].flatMap { UTCOffset(iso: $0) })
    }
    set {
      fields["date"] = newValue?.date.description
      fields["time"] = newValue?.time?.description
      fields["offset"] = newValue?.utcOffset?.description
    }
  }

  package static let weighInField = "weigh-in"

  /// The weigh-in that a measurement was taken with. Nil for any other kind of record.
  package var weighIn: EntryID? {
    get { kind == Measurement.recordKind ? fields[Self.weighInField].flatMap(EntryID.init) : nil }
    set { fields[Self.weighInField] = newValue?.description }
  }

  /// Makes a measurement one that was taken with a weigh-in.
  package mutating func attach(to id: EntryID, at moment: Moment) {
    weighIn = id
    self.moment = moment
  }
}

/// A value that is stored as a record.
package protocol RecordValue: Hashable, Sendable {
  static var recordKind: String { get }
  /// The fields that this release knows. Those of one group make sense only together.
  static var fieldGroups: [[String]] { get }

  /// Returns nil if the record is of another kind, or if this release cannot read it.
  init?(_ record: Record)

  /// Sets the fields that this release knows, and leaves any others as they are.
  func write(to record: inout Record)
}

/// A value that is in a diary, with the id of its record.
package struct Saved<Value: RecordValue>: Hashable, Identifiable, Sendable {
  package let id: RecordID
  package var value: Value

  package init(id: RecordID, value: Value) {
    self.id = id
    self.value = value
  }
}
