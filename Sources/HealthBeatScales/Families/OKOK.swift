import HealthBeatModel

/// The scales of the OKOK app, which have Chipsea's chips and many brands.
enum OKOK {
  /// The key's low byte is `c0`, and its high byte counts weigh-ins. The data is weight, resistance,
  /// two unknown bytes, properties, and the address or zeros.
  static func sampleC0(in advertisement: Advertisement) -> ScaleSample? {
    advertisement.onlySample { key, packet in
      // Real companies' keys end in c0 too, so the length and the address must fit.
      let hasAddress =
        advertisement.address.appears(in: packet, at: 7)
        || packet[7..<13].bytes.allSatisfy { $0 == 0 }
      guard key & 0xFF == 0xC0, packet.count == 13, hasAddress else { return nil }
      let properties = packet[6]
      return ScaleSample(
        weight: weight(in: packet, properties: properties),
        state: properties.hasBit(0) ? .final : .moving)
    }
  }

  /// The key is `f0ff`. The weight is in tenths of a kilogram, and the address ends the data.
  static func sampleF0(in advertisement: Advertisement) -> ScaleSample? {
    guard let packet = advertisement.manufacturerData[0xF0FF], packet.count == 18,
      advertisement.address.appears(in: packet, at: 12)
    else { return nil }
    return ScaleSample(weight: Weight(grams: packet.littleEndian(at: 2) * 100), state: .unmarked)
  }

  /// Bits 1 and 2 of the properties give the size of a step, and bits 3 and 4 the unit.
  private static func weight(in packet: Packet, properties: UInt8) -> Weight? {
    let thousandthsPerStep: [UInt8: Int] = [0: 100, 1: 1000, 2: 10]
    guard let step = thousandthsPerStep[properties >> 1 & 0b11] else { return nil }
    let thousandths = packet.bigEndian(at: 0) * step
    switch properties >> 3 & 0b11 {
    case 0:
      return Weight(grams: thousandths)
    case 1:
      let cattiesPerKilogram = 2
      return Weight(grams: thousandths / cattiesPerKilogram)
    case 2:
      return Weight(poundThousandths: thousandths)
    default:
      let stones = Int(packet[0]) * WeightUnit.poundsPerStone * 1000
      return Weight(poundThousandths: stones + Int(packet[1]) * step)
    }
  }
}
