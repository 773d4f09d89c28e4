import HealthBeatModel
import HealthBeatWording
import Platform

/// What a column of a table holds.
package enum ColumnRole: Hashable, Sendable {
  case ignore
  /// A date, with or without a time. Beside `year` and `month` it is the day of the month.
  case date
  case time, weight, bodyFat, fatMass, note
  /// The name of the person whose row it is.
  case person
  case measurement(MeasurementKind)
  /// The unit of each row's weight, or of its `measureValue`.
  case unit
  case year, month, halfOfDay, utcOffset
  /// The pounds that go with the whole stones in the column before.
  case leftoverPounds
  /// In a table with a row for each measure: what the row measures, and its number.
  case measureName, measureValue
  /// An entry's id, which only our own exports have.
  case id

  /// The role of a built-in kind of measurement, by its key.
  init(builtIn key: String) {
    self = MeasurementKind(builtIn: key).map(Self.measurement) ?? .ignore
  }

  /// Every role that a person can choose, with the usual ones first.
  package static func all(ownKinds: [MeasurementKind] = []) -> [ColumnRole] {
    [.ignore, .date, .time, .weight, .bodyFat, .fatMass, .note, .person]
      + (MeasurementKind.builtIn + ownKinds).map(measurement)
      + [
        .unit, .year, .month, .halfOfDay, .utcOffset, .leftoverPounds, .measureName, .measureValue,
      ]
  }

  /// The role's name on the command line. It is never translated.
  package var keyword: String {
    switch self {
    case .ignore: "ignore"
    case .date: "date"
    case .time: "time"
    case .weight: "weight"
    case .bodyFat: "body-fat"
    case .fatMass: "fat-mass"
    case .note: "note"
    case .person: "person"
    case .measurement(let kind): kind.name
    case .unit: "unit"
    case .year: "year"
    case .month: "month"
    case .halfOfDay: "am-pm"
    case .utcOffset: "utc-offset"
    case .leftoverPounds: "pounds"
    case .measureName: "measure"
    case .measureValue: "value"
    case .id: "id"
    }
  }

  package var title: String {
    switch self {
    case .ignore: tr("Not Imported")
    case .date: tr("Date")
    case .time: tr("Time")
    case .weight: tr("Weight")
    case .bodyFat: tr("Body Fat")
    case .fatMass: tr("Fat Mass")
    case .note: tr("Note")
    case .person: tr("Person")
    case .measurement(let kind): kind.title
    case .unit: tr("Unit")
    case .year: tr("Year")
    case .month: tr("Month")
    case .halfOfDay: tr("AM or PM")
    case .utcOffset: tr("UTC Offset")
    case .leftoverPounds: tr("Pounds After Stones")
    case .measureName: tr("What Was Measured")
    case .measureValue: tr("Measured Value")
    case .id: tr("Id")
    }
  }

  var kind: MeasurementKind? {
    guard case .measurement(let kind) = self else { return nil }
    return kind
  }

  /// Whether the column holds body fat or a measurement, which go with a weight if there is one.
  var isDetail: Bool { self == .bodyFat || self == .fatMass || kind != nil }

  /// Whether two roles fill the same field of a row, as body fat and fat mass do.
  func fillsSameField(as other: ColumnRole) -> Bool {
    (self == .fatMass ? .bodyFat : self) == (other == .fatMass ? .bodyFat : other)
  }
}
