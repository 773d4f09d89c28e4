import HealthBeatModel

/// What one packet says. A weigh-in sends many, and `Settler` makes one reading of them.
package struct ScaleSample: Equatable, Sendable {
  package enum State: Sendable {
    /// The weight is still changing.
    case moving
    /// The weight is known, and the scale is measuring more.
    case settled
    case final
    /// A final weight that the scale goes on repeating after the person has left.
    case steppedOff
    /// The scale does not say whether its weight has settled.
    case unmarked
  }

  /// Nil if the scale is empty, or gives a weight that no body has.
  package var weight: Weight?
  package var state: State
  /// The time by the scale's own clock, which is often unset. It has no UTC offset.
  package var clock: Moment?
  package var composition = BodyComposition()
  /// Whether the scale may broadcast its last weight for ever, with nothing to tell its age.
  package var mayBeOld = false
}

/// What a scale has worked out about a body. Nothing here is computed from impedance by us.
package struct BodyComposition: Equatable, Sendable {
  package var bodyFat: BodyFat?
  /// Thousandths of each kind's metric unit.
  package var measurements: [MeasurementKind: Int] = [:]

  /// A body fat of zero means that it was not measured.
  package init(fatThousandths: Int = 0) { bodyFat = try? BodyFat(thousandths: fatThousandths) }
}

extension Weight {
  /// Returns nil for a weight that no body has, such as that of an empty scale.
  init?(grams: Int) { try? self.init(thousandths: grams, of: .kilograms) }

  init?(poundThousandths: Int) { try? self.init(thousandths: poundThousandths, of: .pounds) }
}
