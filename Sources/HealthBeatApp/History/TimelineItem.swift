import HealthBeatModel

/// Something that has a row in History, and details of its own.
enum TimelineItem: Equatable, Identifiable, Sendable {
  enum ID: Hashable, Sendable {
    case entry(EntryID)
    case record(RecordID)
  }

  /// A weigh-in stands for the measurements that were taken with it too.
  case weighIn(Entry)
  /// One or more measurements of the same moment, which were taken without a weigh-in.
  case measurements([Saved<Measurement>])
  case event(Saved<DiaryEvent>)

  /// Measurements go by the id of the first.
  var id: ID {
    switch self {
    case .weighIn(let entry): .entry(entry.id)
    case .measurements(let measurements): .record(measurements[0].id)
    case .event(let event): .record(event.id)
    }
  }

  var moment: Moment {
    switch self {
    case .weighIn(let entry): entry.moment
    case .measurements(let measurements): measurements[0].value.moment
    case .event(let event): event.value.moment
    }
  }

  var date: LocalDate { moment.date }

  var entry: Entry? {
    if case .weighIn(let entry) = self { entry } else { nil }
  }

  var event: DiaryEvent? {
    if case .event(let event) = self { event.value } else { nil }
  }

  /// The records that the item consists of. A weigh-in is none.
  var recordIDs: [RecordID] {
    switch self {
    case .weighIn: []
    case .measurements(let measurements): measurements.map(\.id)
    case .event(let event): [event.id]
    }
  }

  /// The item's own measurements, or those taken with its weigh-in, in the order of their kinds.
  func measurements(in records: Records) -> [Saved<Measurement>] {
    let measurements: [Saved<Measurement>] =
      switch self {
      case .weighIn(let entry): records.measurements(with: entry)
      case .measurements(let measurements): measurements
      case .event: []
      }
    return records.kindsInUse.flatMap { kind in measurements.filter { $0.value.kind == kind } }
  }

  /// Whether both are weigh-ins, both measurements, or both the same kind of event.
  func isOfSameKind(as other: TimelineItem) -> Bool {
    switch (self, other) {
    case (.weighIn, .weighIn), (.measurements, .measurements): true
    case (.event(let event), .event(let other)): event.value.kind == other.value.kind
    default: false
    }
  }
}
