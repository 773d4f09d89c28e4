import HealthBeatModel

/// Talks to a scale of the Bluetooth SIG's profile. Such a scale is silent until a user's code gives
/// consent, and then sends that user's stored weigh-ins and any new one.
struct StandardConversation: Conversation {
  private static let userControl: BluetoothUUID = 0x2A9F
  /// After this long with no packet, a weight has all its details and the memory has been sent.
  private static let quietSeconds = 1.5

  private enum Opcode {
    static let register: UInt8 = 0x01
    static let consent: UInt8 = 0x02
    static let answer: UInt8 = 0x20
  }

  private let scale: Scale
  private let characteristics: Set<BluetoothUUID>
  private var clock = ScaleClock()
  /// The users that have yet to be asked for.
  private var remainingUsers: [ScaleUser]
  /// The user whose consent the scale has yet to answer.
  private var askedUser: ScaleUser?
  private var isRegistering = false
  /// The latest weight, which waits for its body composition.
  private var pending: (reading: ScaleReading, hasDate: Bool)?

  init?(scale: Scale, offering characteristics: Set<BluetoothUUID>) {
    guard characteristics.contains(.weightMeasurement) else { return nil }
    self.scale = scale
    self.characteristics = characteristics
    remainingUsers = characteristics.contains(Self.userControl) ? scale.users : []
  }

  /// The code for a new user. It is as random as the reader's id.
  private var newCode: Int { Int(scale.readerID) % ScaleUser.codes.count }

  /// Renpho's ES-WBE28 has steps ten times as large as the standard's.
  private var gramsPerStep: Int { isNamed("ES-WBE28") ? 50 : 5 }

  func begin(at now: Moment) -> [ConversationStep] { [.read(.currentTime)] }

  mutating func receive(_ packet: Packet, from source: BluetoothUUID, at now: Moment)
    -> [ConversationStep]
  {
    switch source {
    case .currentTime:
      clock = ScaleClock(shown: packet.clock(at: 0), at: now)
      let sources = [.bodyComposition, .weightMeasurement, Self.userControl]
      return [.write(now.currentTimeBytes, to: .currentTime)] + sources.map { .subscribe($0) }
        + introduce()
    case .weightMeasurement:
      guard let weight = StandardWeight(packet, gramsPerStep: gramsPerStep),
        let reading = ScaleReading(weight.sample, from: scale.address, at: now)
      else { return release(isLatest: false).map { .reading($0) } }
      let earlier = release(isLatest: false)
      pending = (reading, weight.hasDate)
      return earlier.map { .reading($0) } + [.wait(seconds: Self.quietSeconds)]
    case .bodyComposition:
      guard let composition = StandardComposition(packet), var reading = pending?.reading,
        composition.clock == nil || composition.clock == reading.clock
      else { return [] }
      composition.add(to: &reading)
      pending?.reading = reading
      return [.wait(seconds: Self.quietSeconds)]
    case Self.userControl where packet[0] == Opcode.answer && packet.count >= 3:
      return takeAnswer(packet)
    default:
      return []
    }
  }

  mutating func resume() -> [ConversationStep] {
    release(isLatest: true).map { .reading($0) } + askForNextUser()
  }

  mutating func end() -> [ScaleReading] { release(isLatest: true) }

  private mutating func release(isLatest: Bool) -> [ScaleReading] {
    guard let (reading, hasDate) = pending else { return [] }
    pending = nil
    guard hasDate else { return [reading] }
    let dated = clock.dating(reading)
    // With no clock to go by, the last weigh-in is taken for the one that woke the scale.
    return [!dated.isDated && !clock.wasRead && isLatest ? reading : dated]
  }

  // MARK: Consent

  private mutating func introduce() -> [ConversationStep] {
    guard scale.users.isEmpty, characteristics.contains(Self.userControl) else {
      return askForNextUser()
    }
    isRegistering = true
    return [.write([Opcode.register] + newCode.littleEndianBytes(), to: Self.userControl)]
  }

  private mutating func askForNextUser() -> [ConversationStep] {
    guard askedUser == nil, !remainingUsers.isEmpty else { return [] }
    let user = remainingUsers.removeFirst()
    askedUser = user
    let request = [Opcode.consent, UInt8(user.number)] + user.code.littleEndianBytes()
    return [.write(request, to: Self.userControl)]
  }

  /// An answer has the request's opcode, a result, and after registering the new user's number.
  private mutating func takeAnswer(_ packet: Packet) -> [ConversationStep] {
    let isDone = packet[2] == 1
    if packet[1] == Opcode.register, isRegistering, askedUser == nil {
      guard isDone, packet.count >= 4, let user = ScaleUser(number: Int(packet[3]), code: newCode)
      else { return [.problem(.noRoomForUser(scale.address)), .request(.disconnect)] }
      remainingUsers = [user]
      return [.registered(user)] + askForNextUser()
    }
    guard packet[1] == Opcode.consent, let user = askedUser else { return [] }
    let isNewUser = isRegistering
    askedUser = nil
    isRegistering = false
    // A refused user is not registered again, because some scales free a place only by a reset.
    guard isDone else {
      return [.problem(.consentRefused(scale.address, user: user.number))] + askForNextUser()
    }
    return (isNewUser ? describeNewUser() : []) + [.wait(seconds: Self.quietSeconds)]
  }

  private func describeNewUser() -> [ConversationStep] {
    let profile = scale.profile
    let firstChange = 1.littleEndianBytes(size: 4)
    var values: [(target: BluetoothUUID, bytes: [UInt8]?)] = [
      (0x2A85, profile.birthDate?.bluetoothBytes),
      (0x2A8C, profile.sex.map { [$0 == .male ? 0 : 1] }),
      (0x2A8E, profile.height.map { Int($0.centimetres.rounded()).littleEndianBytes() }),
      (0x2A99, firstChange),
    ]
    // Beurer's scales then want to be told to take the weigh-in by which they will know the user.
    if isNamed("BF105", "BF720", "BF950") { values.append((0x0006, [0])) }
    if isNamed("BF500", "BF600") { values.append((0xFFF4, [0])) }
    return values.compactMap { target, bytes in bytes.map { .write($0, to: target) } }
  }

  private func isNamed(_ models: String...) -> Bool {
    let words = scale.name?.uppercased().split(separator: " ") ?? []
    return words.contains { word in models.contains { word.hasPrefix($0) } }
  }
}
