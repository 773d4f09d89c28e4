/// How the measurements in a form differ from those that it was opened on.
package struct MeasurementEdits: Equatable, Sendable {
  /// The ids of the measurements that the form was opened on.
  package let originalIDs: [RecordID]
  /// The measurements that the form has now.
  package let typed: [Measurement]
  package private(set) var added: [Measurement] = []
  package private(set) var changed: [Saved<Measurement>] = []
  package private(set) var removed: [RecordID] = []

  /// A typed measurement takes the place of an original one of its kind.
  package init(from originals: [Saved<Measurement>] = [], to typed: [Measurement] = []) {
    originalIDs = originals.map(\.id)
    self.typed = typed
    var unmatched = originals
    var differing: [Measurement] = []
    // Sync can leave two of one kind, so the ones whose value stays are paired first.
    for measurement in typed {
      guard let index = unmatched.firstIndex(where: { $0.value.hasValue(of: measurement) }) else {
        differing.append(measurement)
        continue
      }
      let original = unmatched.remove(at: index)
      // A measurement that was taken with a weigh-in gets its moment from that.
      if original.value.weighIn == nil, original.value.moment != measurement.moment {
        changed.append(Saved(id: original.id, value: measurement))
      }
    }
    for measurement in differing {
      if let index = unmatched.firstIndex(where: { $0.value.kind == measurement.kind }) {
        changed.append(Saved(id: unmatched.remove(at: index).id, value: measurement))
      } else {
        added.append(measurement)
      }
    }
    removed = unmatched.map(\.id)
  }

  package var isEmpty: Bool { added.isEmpty && changed.isEmpty && removed.isEmpty }
}

extension Measurement {
  fileprivate func hasValue(of other: Measurement) -> Bool {
    kind == other.kind && thousandths == other.thousandths && unit == other.unit
  }
}
