import HealthBeatModel

/// The QN and Renpho scales that take no connection. They send kilograms, whatever they display.
enum QNBroadcast {
  static func sample(in advertisement: Advertisement) -> ScaleSample? {
    guard let packet = advertisement.manufacturerData[0xFFFF], packet.count == 24,
      packet.bytes.starts(with: [0xAA, 0xBB])
    else { return nil }
    let weight = Weight(grams: packet.littleEndian(at: 17) * 10)
    // An empty scale sets this bit too. Bit 5 looks like the same mark, but provisional weights can
    // have it.
    let isFinal = packet[15].hasBit(0) && weight != nil
    return ScaleSample(weight: weight, state: isFinal ? .final : .moving)
  }
}
