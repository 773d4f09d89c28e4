/// The measurements and events of a diary, each oldest first.
package struct Records: Equatable, Sendable {
  package private(set) var measurements: [Saved<Measurement>] = []
  package private(set) var events: [Saved<DiaryEvent>] = []
  /// The kinds that the user defined, by name.
  package private(set) var definedKinds: [Saved<MeasurementKind>] = []
  /// The kinds that have a measurement: the built-in ones in their order, and then the user's own.
  package private(set) var kindsInUse: [MeasurementKind] = []
  private var latestByKind: [MeasurementKind: Measurement] = [:]

  package init() {}

  /// A measurement that was taken with a weigh-in gets that weigh-in's moment, because release 1.0
  /// moves a weigh-in without it. If the weigh-in is gone, the measurement stands alone.
  package init(
    measurements: [Saved<Measurement>] = [], events: [Saved<DiaryEvent>] = [],
    definedKinds: [Saved<MeasurementKind>] = [], beside history: History
  ) {
    self.measurements = Self.attaching(measurements, to: history).sorted {
      ($0.value.moment.sortKey, $0.id.bits) < ($1.value.moment.sortKey, $1.id.bits)
    }
    self.events = events.sorted {
      ($0.value.moment.sortKey, $0.id.bits) < ($1.value.moment.sortKey, $1.id.bits)
    }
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

  private static func attaching(_ measurements: [Saved<Measurement>], to history: History)
    -> [Saved<Measurement>]
  {
    let ids = Set(measurements.compactMap(\.value.weighIn))
    guard !ids.isEmpty else { return measurements }
    var moments: [EntryID: Moment] = [:]
    for entry in history where ids.contains(entry.id) { moments[entry.id] = entry.moment }
    return measurements.map { saved in
      var saved = saved
      if let moment = saved.value.weighIn.flatMap({ moments[$0] }) {
        saved.value.moment = moment
      } else {
        saved.value.weighIn = nil
      }
      return saved
    }
  }
}
