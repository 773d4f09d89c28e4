import HealthBeatModel

/// Fetches the weigh-ins that a Xiaomi scale has stored. They stay on the scale for other readers.
struct MiConversation: Conversation {
  private static let history = BluetoothUUID("00002a2f-0000-3512-2118-0009af100700")
  private static let startRecording: [UInt8] = [0x01, 0x96, 0x8A, 0xBD, 0x62]

  private enum Opcode {
    static let selectReader: UInt8 = 0x01
    static let send: UInt8 = 0x02
    static let stop: UInt8 = 0x03
    static let acknowledge: UInt8 = 0x04
  }

  private let model: MiScale
  private let scale: Scale
  private var clock = ScaleClock()
  private var isFinished = false

  init?(_ model: MiScale, scale: Scale, offering characteristics: Set<BluetoothUUID>) {
    guard characteristics.contains(Self.history) else { return nil }
    self.model = model
    self.scale = scale
  }

  private var readerID: [UInt8] { scale.readerID.littleEndianBytes(size: 4) }

  func begin(at now: Moment) -> [ConversationStep] { [.read(.currentTime)] }

  mutating func receive(_ packet: Packet, from source: BluetoothUUID, at now: Moment)
    -> [ConversationStep]
  {
    switch source {
    case .currentTime:
      clock = ScaleClock(shown: packet.clock(at: 0), at: now)
      return [
        .write(now.currentTimeBytes, to: .currentTime),
        // A connected scale stops broadcasting, and notifies its live weights here.
        .subscribe(model == .first ? .weightMeasurement : .bodyComposition),
        .subscribe(Self.history),
        .write(Self.startRecording, to: Self.history),
        .write([Opcode.selectReader] + readerID, to: Self.history),
        .write([Opcode.send], to: Self.history),
      ]
    case Self.history where packet.bytes == [Opcode.stop]:
      return finish()
    case Self.history:
      return records(in: packet, at: now).map { .reading(clock.dating($0)) }
    default:
      return model.sample(from: packet).map { [.sample($0)] } ?? []
    }
  }

  /// Once they are acknowledged, the scale never sends these records to this reader again.
  private mutating func finish() -> [ConversationStep] {
    guard !isFinished else { return [] }
    isFinished = true
    return [
      .request(.awaitSaving),
      .write([Opcode.stop], to: Self.history),
      .write([Opcode.acknowledge] + readerID, to: Self.history),
      .request(.disconnect),
    ]
  }

  private func records(in packet: Packet, at now: Moment) -> [ScaleReading] {
    let size = model.recordSize
    guard packet.count.isMultiple(of: size) else { return [] }
    return stride(from: 0, to: packet.count, by: size).compactMap { start in
      guard let sample = model.sample(from: packet[start..<start + size]), sample.state != .moving
      else { return nil }
      return ScaleReading(sample, from: scale.address, at: now)
    }
  }
}
