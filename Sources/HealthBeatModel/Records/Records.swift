/// The measurements and events of a diary, each oldest first.
package struct Records: Equatable, Sendable {
  package private(set) var measurements: [Saved<Measurement>] = []
  package private(set) var events: [Saved<DiaryEvent>] = []
  /// The kinds that the user defined, by name.
  package private(set) var definedKinds: [Saved<MeasurementKind>] = []
  /// The kinds that have a measurement: the built-in ones in their order, and then the user's own.
  package private(set) var kindsInUse: [MeasurementKind] = []
  /// The records that only a later release can read.
  package private(set) var unknown: [StoredRecord] = []
  /// The fields that a later release added to a measurement, an event or a kind.
  package private(set) var unknownFields: [RecordID: [String: String]] = [:]
  private var latestByKind: [MeasurementKind: Measurement] = [:]

  package init() {}

  /// A measurement that was taken with a weigh-in gets that weigh-in's moment. If the weigh-in is
  /// gone, the measurement stands alone. Values that share a moment keep their order.
  package init(
    measurements: [Saved<Measurement>] = [], events: [Saved<DiaryEvent>] = [],
    definedKinds: [Saved<MeasurementKind>] = [], beside history: History
  ) {
    self.init(
      placed: Self.attaching(measurements, to: history) { _ in nil }, events: events,
      definedKinds: definedKinds)
  }

  /// Sorts a diary's records by what they are. A measurement whose weigh-in was deleted without it,
  /// as release 1.0 does, stays at the moment that `lastMomentOfDeleted` gives for that weigh-in.
  package init(
    _ records: [ParsedRecord], beside history: History,
    lastMomentOfDeleted: (EntryID) throws -> Moment?
  ) rethrows {
    var measurements: [Saved<Measurement>] = []
    var events: [Saved<DiaryEvent>] = []
    var kinds: [Saved<MeasurementKind>] = []
    var unknown: [StoredRecord] = []
    for record in records {
      switch record.meaning {
      case .measurement(let value): measurements.append(Saved(id: record.id, value: value))
      case .event(let value): events.append(Saved(id: record.id, value: value))
      case .kind(let value): kinds.append(Saved(id: record.id, value: value))
      case .unknown(let content):
        unknown.append(StoredRecord(id: record.id, created: record.created, content: content))
      }
    }
    self.init(
      placed: try Self.attaching(measurements, to: history, otherwise: lastMomentOfDeleted),
      events: events, definedKinds: kinds)
    self.unknown = unknown
    for record in records where !record.unknownFields.isEmpty {
      unknownFields[record.id] = record.unknownFields
    }
  }

  private init(
    placed measurements: [Saved<Measurement>], events: [Saved<DiaryEvent>],
    definedKinds: [Saved<MeasurementKind>]
  ) {
    self.measurements = measurements.sorted { $0.value.moment.sortKey < $1.value.moment.sortKey }
    self.events = events.sorted { $0.value.moment.sortKey < $1.value.moment.sortKey }
    self.definedKinds = definedKinds.sorted { $0.value.name < $1.value.name }
    for measurement in self.measurements.lazy.map(\.value) {
      latestByKind[measurement.kind] = measurement
    }
    let ownKinds = latestByKind.keys.filter(\.isOwn).sorted {
      ($0.name, $0.metricUnit.symbol) < ($1.name, $1.metricUnit.symbol)
    }
    kindsInUse = MeasurementKind.builtIn.filter { latestByKind[$0] != nil } + ownKinds
  }

  package var isEmpty: Bool { measurements.isEmpty && events.isEmpty }

  /// Every kind that can be logged: the built-in ones, and then the user's own.
  package var allKinds: [MeasurementKind] {
    var seen = Set<MeasurementKind>()
    let kinds = MeasurementKind.builtIn + definedKinds.map(\.value) + kindsInUse
    return kinds.filter { seen.insert($0).inserted }
  }

  package func latest(of kind: MeasurementKind) -> Measurement? { latestByKind[kind] }

  /// The unit to type and show a kind in: that of its latest measurement, or else the one that goes
  /// with the diary's unit of weight.
  package func unit(of kind: MeasurementKind, beside weightUnit: WeightUnit) -> MeasurementUnit {
    latest(of: kind)?.unit ?? kind.unit(beside: weightUnit)
  }

  package func measurements(on days: ClosedRange<LocalDate>) -> ArraySlice<Saved<Measurement>> {
    let start = measurements.partitionPoint { $0.value.date >= days.lowerBound }
    let end = measurements.partitionPoint { $0.value.date > days.upperBound }
    return measurements[start..<end]
  }

  /// The measurements that were taken with a weigh-in.
  package func measurements(with entry: Entry) -> [Saved<Measurement>] {
    measurements(on: entry.date...entry.date).filter { $0.value.weighIn == entry.id }
  }

  private static func attaching(
    _ measurements: [Saved<Measurement>], to history: History,
    otherwise lastMomentOfDeleted: (EntryID) throws -> Moment?
  ) rethrows -> [Saved<Measurement>] {
    guard measurements.contains(where: { $0.value.weighIn != nil }) else { return measurements }
    let moments = Dictionary(history.lazy.map { ($0.id, $0.moment) }) { first, _ in first }
    return try measurements.map { saved in
      guard let weighIn = saved.value.weighIn else { return saved }
      var saved = saved
      if let moment = moments[weighIn] {
        saved.value.moment = moment
      } else {
        saved.value.moment = try lastMomentOfDeleted(weighIn) ?? saved.value.moment
        saved.value.weighIn = nil
      }
      return saved
    }
  }
}
