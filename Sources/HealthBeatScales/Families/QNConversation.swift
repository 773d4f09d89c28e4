import HealthBeatModel

/// Takes a weigh-in from a QN scale, as a guest.
///
/// It never asks for stored weigh-ins, because the scale deletes those that it sends.
struct QNConversation: Conversation {
  /// The user is a guest. Sex, age, height and method are zero, which asks for the weight alone.
  private static let guest: [UInt8] = [0x02, 0xFE, 0xFF, 0xEE, 0, 0, 0, 0, 0, 0x02]

  private let scale: Scale
  private let sources: [BluetoothUUID]
  private let commands: BluetoothUUID
  private let clockCommands: BluetoothUUID
  private var protocolByte: UInt8 = 0
  private var hasShortFrames = false

  init?(scale: Scale, offering characteristics: Set<BluetoothUUID>) {
    self.scale = scale
    if characteristics.isSuperset(of: [0xFFE1, 0xFFE3]) {
      sources = [0xFFE1, 0xFFE2]
      commands = 0xFFE3
      clockCommands = characteristics.contains(0xFFE4) ? 0xFFE4 : 0xFFE3
    } else if characteristics.isSuperset(of: [0xFFF1, 0xFFF2]) {
      sources = [0xFFF1]
      commands = 0xFFF2
      clockCommands = 0xFFF2
    } else {
      return nil
    }
  }

  func begin(at now: Moment) -> [ConversationStep] { sources.map { .subscribe($0) } }

  mutating func receive(_ packet: Packet, from source: BluetoothUUID, at now: Moment)
    -> [ConversationStep]
  {
    switch QNFrame(packet) {
    case .greeting(let byte):
      protocolByte = byte
      return [send(0x13, [protocolByte, displayCode, 0x10, 0, 0, 0])]
    case .clockRequest:
      let seconds = (now.unixSeconds - QNFrame.epoch).littleEndianBytes(size: 4)
      return [.write(QNFrame.bytes(opcode: 0x20, [protocolByte] + seconds), to: clockCommands)]
    case .profileRequest:
      return [send(0xA0, Self.guest)]
    case .weight(let sample, let isShort):
      hasShortFrames = isShort
      let receipt = send(0x1F, [packet[2], 0x10])
      return sample.state == .final ? [.sample(sample), receipt] : [.sample(sample)]
    case .stored(let sample?) where hasShortFrames:
      // A record that comes unasked is gone from the scale, so it is kept. Apps disagree about the
      // zone of the scale's clock, which therefore dates nothing.
      guard var reading = ScaleReading(sample, from: scale.address, at: now) else { return [] }
      reading.isDated = false
      return [.reading(reading)]
    case .stored, nil:
      return []
    }
  }

  private var displayCode: UInt8 {
    switch scale.displayUnit {
    case .kilograms: 0x01
    case .pounds: 0x02
    case .stones: 0x08
    }
  }

  private func send(_ opcode: UInt8, _ body: [UInt8]) -> ConversationStep {
    .write(QNFrame.bytes(opcode: opcode, body), to: commands)
  }
}
