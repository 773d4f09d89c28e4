import HealthBeatModel

/// One settled weigh-in from a scale, before it is anyone's.
package struct ScaleReading: Equatable, Sendable {
  package var address: BluetoothAddress
  package var weight: Weight
  /// When it was taken. If that is not known, this is when it was heard.
  package var moment: Moment
  /// False for a past weigh-in of a scale whose clock was not set.
  package var isDated = true
  /// The time by the scale's own clock. Right or wrong, it is the same whenever and wherever the
  /// reading is heard, so it tells one weigh-in from another.
  package var clock: Moment?
  package var composition = BodyComposition()
  /// Whether it was not seen to happen, and came from a scale that repeats its last weight for ever.
  package var mayBeOld = false

  package init(address: BluetoothAddress, weight: Weight, moment: Moment) {
    self.address = address
    self.weight = weight
    self.moment = moment
  }

  package var weighIn: WeighIn {
    WeighIn(moment: moment, weight: weight, bodyFat: composition.bodyFat)
  }
}

extension ScaleReading {
  /// Returns nil if the sample has no weight.
  init?(_ sample: ScaleSample, from address: BluetoothAddress, at now: Moment) {
    guard let weight = sample.weight else { return nil }
    self.init(address: address, weight: weight, moment: now)
    clock = sample.clock
    composition = sample.composition
  }
}
