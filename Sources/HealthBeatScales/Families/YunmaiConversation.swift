import HealthBeatModel

/// Takes a weigh-in from a Yunmai scale. It sends no user, because that would set the display unit.
struct YunmaiConversation: Conversation {
  private static let weights: BluetoothUUID = 0xFFE4
  private static let commands: BluetoothUUID = 0xFFE9
  private static let start: [UInt8] = [0x0D, 0x05, 0x13, 0x00, 0x16]
  private static let firstVersionWithFat: UInt8 = 0x1E

  init?(offering characteristics: Set<BluetoothUUID>) {
    guard characteristics.isSuperset(of: [Self.weights, Self.commands]) else { return nil }
  }

  func begin(at now: Moment) -> [ConversationStep] {
    [.subscribe(Self.weights), .write(Self.start, to: Self.commands)]
  }

  func receive(_ packet: Packet, from source: BluetoothUUID, at now: Moment) -> [ConversationStep] {
    Self.sample(from: packet).map { [.sample($0)] } ?? []
  }

  /// A frame is `0d`, the version, its whole length, a type, data, and the XOR of all but the first.
  static func sample(from packet: Packet) -> ScaleSample? {
    guard packet[0] == 0x0D, Int(packet[2]) == packet.count,
      packet.bytes.dropFirst().reduce(0, ^) == 0
    else { return nil }
    switch (type: packet[3], size: packet.count) {
    case (type: 1, size: 11...):
      return ScaleSample(weight: Weight(grams: packet.bigEndian(at: 8) * 10), state: .moving)
    case (type: 2, size: 18...):
      let seconds = packet.bigEndian(at: 5, size: 4)
      let hasFat = packet[1] >= firstVersionWithFat && packet.count >= 20
      return ScaleSample(
        weight: Weight(grams: packet.bigEndian(at: 13) * 10), state: .final,
        clock: seconds == 0 ? nil : Moment(unixSeconds: seconds, utcOffset: nil),
        composition: BodyComposition(fatThousandths: hasFat ? packet.bigEndian(at: 17) * 10 : 0))
    default:
      return nil
    }
  }
}
