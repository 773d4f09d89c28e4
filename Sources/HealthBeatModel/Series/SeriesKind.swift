/// Something that can be followed over time: the weight, a kind of measurement, or a figure that is
/// computed from them.
package enum SeriesKind: Hashable, Sendable {
  case weight, bodyFat
  /// The weight times the body fat, and the rest of the weight.
  case fatMass, leanMass
  case waistToHeight
  case measurement(MeasurementKind)

  /// The kinds that need a weigh-in with body fat.
  package static let ofBodyFat: [SeriesKind] = [.bodyFat, .fatMass, .leanMass]

  /// The word for it in a command. That of the user's own kind is their text.
  package var name: String {
    switch self {
    case .weight: "weight"
    case .bodyFat: "body-fat"
    case .fatMass: "fat-mass"
    case .leanMass: "lean-mass"
    case .waistToHeight: "waist-to-height"
    case .measurement(let kind): kind.name
    }
  }

  /// Text that no other series has, even if the user's own kinds share a name.
  package var key: String {
    guard case .measurement(let kind) = self, kind.isOwn else { return name }
    return "\(kind.name.lowercased())\t\(kind.metricUnit.symbol)"
  }

  /// Whether its readings come from weigh-ins. The others come from measurements.
  package var comesFromWeighIns: Bool { self == .weight || Self.ofBodyFat.contains(self) }
}

extension Diary {
  /// The series that have a reading, in the order in which they are offered.
  package var seriesKinds: [SeriesKind] {
    var kinds: [SeriesKind] = history.isEmpty ? [] : [.weight]
    if history.contains(where: { $0.weighIn.bodyFat != nil }) { kinds += SeriesKind.ofBodyFat }
    for kind in records.kindsInUse {
      kinds.append(.measurement(kind))
      if kind == .waist, settings.height != nil, isAboutAdult { kinds.append(.waistToHeight) }
    }
    return kinds
  }
}
