import HealthBeatModel

/// Xiaomi's Mi Scale and Mi Body Composition Scale. Each has one layout for its broadcasts, its
/// notifications and its memory.
enum MiScale {
  /// Flags, weight, and date.
  case first
  /// Two bytes of flags, date, impedance, and weight.
  case second

  private static let companyKey: UInt16 = 0x0157
  private static let stableBit = 5
  private static let steppedOffBit = 7

  var recordSize: Int { self == .first ? 10 : 13 }

  static func mayHaveSent(_ advertisement: Advertisement) -> Bool {
    advertisement.isNamed("MI_SCALE", "MI SCALE", "MIBCS", "MIBFS")
      || advertisement.manufacturerData[companyKey] != nil
  }

  func sample(in advertisement: Advertisement) -> ScaleSample? {
    let service: BluetoothUUID = self == .first ? .weightScaleService : .bodyCompositionService
    return advertisement.serviceData[service].flatMap(sample(from:))
  }

  func sample(from packet: Packet) -> ScaleSample? {
    guard packet.count == recordSize else { return nil }
    let isFirst = self == .first
    let status = packet[isFirst ? 0 : 1]
    let steps = packet.littleEndian(at: isFirst ? 1 : 11)
    // A step is 0.01 lb, 0.005 kg, or 0.01 catty, which is also 0.005 kg.
    let isInPounds = packet[0].hasBit(0)
    let weight = isInPounds ? Weight(poundThousandths: steps * 10) : Weight(grams: steps * 5)
    let stableState: ScaleSample.State = status.hasBit(Self.steppedOffBit) ? .steppedOff : .final
    return ScaleSample(
      weight: weight, state: status.hasBit(Self.stableBit) ? stableState : .moving,
      clock: packet.clock(at: isFirst ? 3 : 2))
  }
}
