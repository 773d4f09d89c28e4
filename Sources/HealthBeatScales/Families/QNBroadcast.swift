import HealthBeatModel

/// The QN and Renpho scales that take no connection. They send kilograms, whatever they display.
enum QNBroadcast {
  static func sample(in advertisement: Advertisement) -> ScaleSample? {
    guard let packet = advertisement.manufacturerData[0xFFFF], packet.count == 24,
      packet.bytes.starts(with: [0xAA, 0xBB])
    else { return nil }
    // Bit 5 looks like the mark of a final weight too, but provisional ones can have it.
    let isFinal = packet[15].hasBit(0)
    return ScaleSample(
      weight: Weight(grams: packet.littleEndian(at: 17) * 10), state: isFinal ? .final : .moving)
  }
}
