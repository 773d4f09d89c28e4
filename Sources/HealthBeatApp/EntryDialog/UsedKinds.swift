import HealthBeatModel

/// The kinds of measurement that a person uses, which the entry dialog has fields for.
struct UsedKinds: Equatable {
  /// A kind that has not been measured for this long is no longer offered.
  private static let daysInUse = 365
  /// Up to this many kinds all have a field.
  private static let fewKinds = 3
  private static let mostShown = 7

  /// The kinds that have a field from the start.
  let shown: [MeasurementKind]
  /// The kinds that wait behind a button.
  let folded: [MeasurementKind]

  /// Of more than a few kinds, only those that the person types are shown. The others came from a
  /// scale or a file, and would make a wall of fields that are never filled in.
  init(in records: Records, today: LocalDate) {
    let recent = records.measurements(on: (today - Self.daysInUse)...(today + 1))
    let recentKinds = Set(recent.lazy.map(\.value.kind))
    let used = records.kindsInUse.filter(recentKinds.contains)
    var typed = Set<MeasurementKind>()
    for measurement in recent.reversed() where !measurement.id.isDerived {
      if typed.count < Self.mostShown { typed.insert(measurement.value.kind) }
    }
    let shown = used.count <= Self.fewKinds ? used : used.filter(typed.contains)
    self.shown = shown
    folded = used.filter { !shown.contains($0) }
  }
}
