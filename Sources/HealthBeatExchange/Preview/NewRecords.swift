import HealthBeatModel

/// A record to add, and the id that it will have.
package typealias ImportRecord = (id: RecordID, record: Record)

/// Gathers the measurements and other records of an import that a diary lacks.
///
/// An imported measurement's id is derived from what it belongs to, so two computers that import
/// one file and then sync have it once. Stored diaries depend on the texts that ids are derived from.
struct NewRecords: Sendable {
  /// Values within this share of each other are the same, as after a change of unit.
  private static let tolerance = 0.002

  private struct KindOfWeighIn: Hashable {
    let kind: MeasurementKind
    let weighIn: EntryID
  }

  private struct KindOnDay: Hashable {
    let kind: MeasurementKind
    let date: LocalDate
  }

  /// No more measurements of one kind on one day are compared by value, which bounds the time taken.
  private static let comparedPerDay = 100

  private(set) var records: [ImportRecord] = []
  private(set) var measurementCount = 0
  private(set) var eventCount = 0

  // These hold the diary's records and the new ones together.
  private var takenIDs = Set<RecordID>()
  private var takenKinds = Set<KindOfWeighIn>()
  private var measurementsByDay: [KindOnDay: [Measurement]] = [:]

  init(beside diary: Records) {
    takenIDs = Set(diary.events.map(\.id) + diary.definedKinds.map(\.id) + diary.unknown.map(\.id))
    for saved in diary.measurements {
      takenIDs.insert(saved.id)
      remember(saved.value)
    }
  }

  /// Adds the records of our own export. One is a duplicate only if its id is taken.
  mutating func add(exported: [ImportRecord]) {
    for (id, record) in exported where takenIDs.insert(id).inserted {
      records.append((id, record))
      if let measurement = Measurement(record) {
        measurementCount += 1
        remember(measurement)
      } else if DiaryEvent(record) != nil {
        eventCount += 1
      }
    }
  }

  /// Adds the measurements of a row to the weigh-in that is kept for it. A weigh-in gets no second
  /// measurement of a kind, and none that stands alone on its day already.
  mutating func add(_ measurements: [Measurement], with row: ImportRow) {
    for var measurement in measurements {
      measurement.weighIn = row.id
      measurement.moment = row.weighIn.moment
      guard !takenKinds.contains(KindOfWeighIn(kind: measurement.kind, weighIn: row.id)),
        !sameValues(as: measurement, on: measurement.date).contains(where: { $0.weighIn == nil })
      else { continue }
      add(measurement, id: RecordID(derivedFrom: "\(row.id) \(measurement.kind.idText)"))
    }
  }

  /// Adds a measurement that was taken without a weigh-in.
  mutating func add(alone row: ResolvedMeasurement) {
    let measurement = row.measurement
    let moment = measurement.moment
    let isKnownOnItsDay = sameValues(as: measurement, on: moment.date).contains { known in
      known.weighIn != nil || known.moment.time == nil || moment.time == nil
        || SameDayIndex.TimeKey(clockOf: known.moment) == SameDayIndex.TimeKey(clockOf: moment)
    }
    let isKnownAtItsInstant = SameDayIndex.TimeKey(instantOf: moment).map { instant in
      (-1...1).flatMap { sameValues(as: measurement, on: moment.date + $0) }
        .contains { SameDayIndex.TimeKey(instantOf: $0.moment) == instant }
    }
    guard !isKnownOnItsDay, isKnownAtItsInstant != true else { return }
    let stated = row.statedMoment
    let when = stated.time == nil ? stated.date.description : String(stated.unixSeconds)
    let value = "\(measurement.thousandths) \(measurement.unit.symbol)"
    add(measurement, id: RecordID(derivedFrom: "\(when) \(measurement.kind.idText) \(value)"))
  }

  private mutating func add(_ measurement: Measurement, id: RecordID) {
    guard takenIDs.insert(id).inserted else { return }
    records.append((id, Record(measurement)))
    measurementCount += 1
    remember(measurement)
  }

  private mutating func remember(_ measurement: Measurement) {
    if let weighIn = measurement.weighIn {
      takenKinds.insert(KindOfWeighIn(kind: measurement.kind, weighIn: weighIn))
    }
    let key = KindOnDay(kind: measurement.kind, date: measurement.date)
    if measurementsByDay[key]?.count ?? 0 < Self.comparedPerDay {
      measurementsByDay[key, default: []].append(measurement)
    }
  }

  private func sameValues(as measurement: Measurement, on date: LocalDate) -> [Measurement] {
    let value = measurement.metricValue
    let known = measurementsByDay[KindOnDay(kind: measurement.kind, date: date)] ?? []
    return known.filter { abs($0.metricValue - value) <= abs(value) * Self.tolerance }
  }
}

extension MeasurementKind {
  /// The same text for kinds that are equal.
  fileprivate var idText: String { isOwn ? "own \(name.lowercased()) \(metricUnit.symbol)" : name }
}
