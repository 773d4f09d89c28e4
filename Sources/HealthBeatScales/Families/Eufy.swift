import HealthBeatModel

/// Eufy's scales, whose manufacturer key is a part of their address or a counter.
enum Eufy {
  /// The A1, C1 and P1 broadcast a frame that starts with `cf` and ends with the XOR of its bytes.
  static func sampleCF(in advertisement: Advertisement) -> ScaleSample? {
    advertisement.onlySample { _, packet in
      let frame = packet[4..<15]
      guard packet.count == 18, frame[0] == 0xCF, frame.bytes.reduce(0, ^) == 0 else { return nil }
      let isFinal = frame[9] == 0
      let isOverloaded = frame[9] == 2
      let weight = isOverloaded ? nil : Weight(grams: frame.littleEndian(at: 3) * 10)
      return ScaleSample(weight: weight, state: isFinal ? .final : .moving)
    }
  }

  /// The P3 has no checksum, so only its name tells it from other devices.
  static func sampleP3(in advertisement: Advertisement) -> ScaleSample? {
    advertisement.onlySample { _, packet in
      guard packet.count == 23 else { return nil }
      let flags = packet[10]
      let hasWeight = flags.hasBit(0)
      let weight = hasWeight ? Weight(grams: packet.littleEndian(at: 12) * 10) : nil
      return ScaleSample(weight: weight, state: flags.hasBit(2) ? .final : .moving)
    }
  }
}
