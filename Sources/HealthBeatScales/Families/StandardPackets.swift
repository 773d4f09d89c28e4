import HealthBeatModel

// The packets of the Bluetooth SIG's Weight Scale and Body Composition services. Each starts with
// flags, which say which of its optional fields follow.

private let failedMeasurement = 0xFFFF
private let dateSize = 7

/// The Weight Measurement characteristic.
struct StandardWeight {
  let sample: ScaleSample
  /// Whether the packet has a date, even one of zeros. A scale with a memory always sends one.
  let hasDate: Bool

  /// `gramsPerStep` is 5 in the standard.
  init?(_ packet: Packet, gramsPerStep: Int) {
    let flags = packet[0]
    let sizesByBit = [1: dateSize, 2: 1, 3: 4]
    let size = 3 + sizesByBit.filter { flags.hasBit($0.key) }.values.reduce(0, +)
    let steps = packet.littleEndian(at: 1)
    guard packet.count >= size, steps != failedMeasurement else { return nil }
    let weight =
      flags.hasBit(0) ? Weight(poundThousandths: steps * 10) : Weight(grams: steps * gramsPerStep)
    hasDate = flags.hasBit(1)
    sample = ScaleSample(weight: weight, state: .final, clock: hasDate ? packet.clock(at: 3) : nil)
  }
}

/// The Body Composition Measurement characteristic. A long one comes as two packets.
struct StandardComposition {
  /// The optional fields, in their order. Each raw value is the field's bit in the flags.
  private enum Field: Int, CaseIterable {
    case date = 1
    case user, basalEnergy, muscleShare, muscleMass, fatFreeMass, softLeanMass, waterMass
    case impedance, weight, height

    var size: Int {
      switch self {
      case .date: dateSize
      case .user: 1
      default: 2
      }
    }
  }

  private let packet: Packet
  private var offsets: [Field: Int] = [:]

  init?(_ packet: Packet) {
    self.packet = packet
    let flags = packet.littleEndian(at: 0)
    var offset = 4
    for field in Field.allCases where flags.hasBit(field.rawValue) {
      offsets[field] = offset
      offset += field.size
    }
    guard packet.count >= offset else { return nil }
  }

  /// Most scales leave this out, and the packet then belongs to the weight before it.
  var clock: Moment? { offsets[.date].flatMap(packet.clock(at:)) }

  /// Adds what was measured to a reading. Water is sent as a mass, and is kept as a share.
  func add(to reading: inout ScaleReading) {
    if let fat = measured(at: 2) {
      reading.composition.bodyFat = try? BodyFat(thousandths: fat * 100)
    }
    let thousandths = [
      "skeletal-muscle": offsets[.muscleShare].flatMap(measured).map { $0 * 100 },
      "muscle-mass": kilograms(.muscleMass).map { Int(($0 * 1000).rounded()) },
      "water": kilograms(.waterMass).map { mass in
        let tenthsOfAPercent = (mass / reading.weight.kilograms * 1000).rounded()
        return Int(tenthsOfAPercent) * 100
      },
    ]
    for (key, value) in thousandths {
      guard let value, let kind = MeasurementKind(builtIn: key) else { continue }
      reading.composition.measurements[kind] = value
    }
  }

  private func kilograms(_ field: Field) -> Double? {
    let step = packet[0].hasBit(0) ? 0.01 * WeightUnit.pounds.kilogramsPerStoredUnit : 0.005
    return offsets[field].flatMap(measured).map { Double($0) * step }
  }

  /// Returns nil for the two values that mean "not measured".
  private func measured(at offset: Int) -> Int? {
    let value = packet.littleEndian(at: offset)
    return value == 0 || value == failedMeasurement ? nil : value
  }
}
