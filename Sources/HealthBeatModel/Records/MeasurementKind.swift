/// Something that can be measured: a built-in kind such as the waist, or one of the user's own.
package struct MeasurementKind: Sendable, Identifiable {
  /// The most characters in the name of a user's own kind, and in its unit.
  package static let nameLimit = 60
  package static let unitLimit = 20

  /// A built-in kind's key, such as `upper-arm`, or the name that the user gave to their own.
  package let name: String
  /// The units that it can be typed in, the metric one first.
  package let units: [MeasurementUnit]
  /// The values that are not absurd, in the metric unit.
  package let limits: ClosedRange<Double>

  private init(_ name: String, _ units: [MeasurementUnit], _ limits: ClosedRange<Double>) {
    self.name = name
    self.units = units
    self.limits = limits
  }

  private static let lengths: [MeasurementUnit] = [.centimetres, .inches]
  private static let masses: [MeasurementUnit] = [.kilograms, .pounds]

  package static let waist = MeasurementKind("waist", lengths, 10...300)

  /// The built-in kinds, in the order in which they are offered. The limits allow for babies and
  /// pets. A new kind needs a row here, and its title in `MeasurementText.swift`.
  package static let builtIn = [
    waist,
    MeasurementKind("hips", lengths, 10...300),
    MeasurementKind("chest", lengths, 10...300),
    MeasurementKind("neck", lengths, 3...100),
    MeasurementKind("upper-arm", lengths, 3...100),
    MeasurementKind("thigh", lengths, 3...150),
    MeasurementKind("calf", lengths, 3...100),
    MeasurementKind("length", lengths, 5...280),
    MeasurementKind("muscle-mass", masses, 0.1...200),
    MeasurementKind("bone-mass", masses, 0.05...20),
    MeasurementKind("water", [.percent], 10...90),
    MeasurementKind("skeletal-muscle", [.percent], 5...80),
    MeasurementKind("visceral-fat", [.level], 0.5...60),
    MeasurementKind("pulse", [.beatsPerMinute], 20...300),
  ]

  package init?(builtIn key: String) {
    guard let kind = Self.builtIn.first(where: { $0.name == key }) else { return nil }
    self = kind
  }

  /// A kind of the user's own.
  package init(own name: String, unit: String) throws(RecordError) {
    guard let name = try RecordText.line(from: name, limit: Self.nameLimit) else {
      throw .nameMissing
    }
    let unit = try RecordText.line(from: unit, limit: Self.unitLimit) ?? ""
    self.init(name, [.own(unit)], -1_000_000...1_000_000)
  }

  package var id: Self { self }
  package var metricUnit: MeasurementUnit { units[0] }

  package var isOwn: Bool {
    if case .own = metricUnit { true } else { false }
  }

  /// The unit that goes with a diary's unit of weight: inches beside pounds, for example.
  package func unit(beside weightUnit: WeightUnit) -> MeasurementUnit {
    weightUnit == .kilograms ? metricUnit : units[units.count - 1]
  }
}

/// Own kinds whose names differ only in case are one kind, so that two computers agree.
extension MeasurementKind: Hashable {
  package static func == (left: Self, right: Self) -> Bool {
    guard left.metricUnit == right.metricUnit else { return false }
    return left.name == right.name || (left.isOwn && left.foldedName == right.foldedName)
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(isOwn ? foldedName : name) }

  private var foldedName: String { name.lowercased() }
}

/// A record defines one of the user's own kinds, so that it is offered before its first measurement.
extension MeasurementKind: RecordValue {
  package static var recordKind: String { "measurement-kind" }
  package static let fieldGroups = [["name"], ["unit"]]
  static let fieldNames = Array(fieldGroups.joined())

  package init?(_ record: Record) {
    guard record.kind == Self.recordKind, let name = record.fields["name"] else { return nil }
    try? self.init(own: name, unit: record.fields["unit"] ?? "")
  }

  package func write(to record: inout Record) {
    record.fields["name"] = name
    record.fields["unit"] = metricUnit.symbol
  }
}
