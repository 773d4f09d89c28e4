import HealthBeatModel

/// What a connected QN scale says. A frame is an opcode, its whole length, the protocol byte, data,
/// and the sum of all those.
enum QNFrame: Equatable {
  /// The protocol byte must be repeated in every answer.
  case greeting(protocolByte: UInt8)
  case clockRequest
  case profileRequest
  /// Models with short frames send no body fat.
  case weight(ScaleSample, isShort: Bool)
  /// A record from the memory of a model with short frames. Nil says that there are none.
  case stored(ScaleSample?)

  /// The scale counts seconds from the start of 2000, which is this many after the start of 1970.
  static let epoch = 946_684_800

  init?(_ packet: Packet) {
    guard packet.count >= 4, Int(packet[1]) == packet.count,
      packet.bytes.dropLast().reduce(0, &+) == packet.bytes.last
    else { return nil }
    switch (packet[0], packet.count) {
    case (0x12, _): self = .greeting(protocolByte: packet[2])
    case (0x14, _): self = .clockRequest
    case (0x21, 5): self = .profileRequest
    case (0x10, 11): self = .weight(Self.shortSample(in: packet), isShort: true)
    case (0x10, 14...15): self = .weight(Self.longSample(in: packet), isShort: false)
    case (0x23, 19...20): self = .stored(packet[3] == 0 ? nil : Self.storedSample(in: packet))
    default: return nil
    }
  }

  /// Builds a frame to send. `body` is all that stands between the length and the checksum.
  static func bytes(opcode: UInt8, _ body: [UInt8]) -> [UInt8] {
    let frame = [opcode, UInt8(body.count + 3)] + body
    return frame + [frame.reduce(0, &+)]
  }

  private static func shortSample(in packet: Packet) -> ScaleSample {
    let states: [UInt8: ScaleSample.State] = [0x11: .settled, 0x01: .final]
    return ScaleSample(weight: weight(in: packet, at: 3), state: states[packet[5]] ?? .moving)
  }

  private static func longSample(in packet: Packet) -> ScaleSample {
    let states: [UInt8: ScaleSample.State] = [1: .settled, 2: .final]
    return ScaleSample(
      weight: weight(in: packet, at: 5), state: states[packet[4]] ?? .moving,
      composition: BodyComposition(fatThousandths: packet.bigEndian(at: 11) * 100))
  }

  private static func storedSample(in packet: Packet) -> ScaleSample {
    let clock = Moment(unixSeconds: epoch + packet.littleEndian(at: 5, size: 4), utcOffset: nil)
    return ScaleSample(weight: weight(in: packet, at: 9), state: .final, clock: clock)
  }

  private static func weight(in packet: Packet, at offset: Int) -> Weight? {
    Weight(grams: packet.bigEndian(at: offset) * 10)
  }
}
