import Platform

/// Connects to one scale, pairs if need be, and carries out its family's conversation. Every stage
/// has a time limit, so a scale that goes away cannot keep the others from being heard.
@MainActor
final class ScaleConnection {
  enum Event {
    /// Any step of the conversation that is not a request.
    case step(ConversationStep)
    case passkeyNeeded
    case ended(Ending)
  }

  enum Ending {
    /// The conversation ran its course, or the scale spoke and then hung up.
    case finished
    /// The scale stayed connected with nothing more to say.
    case idle
    case failed
  }

  private enum Stage { case connecting, resolving, pairing, talking, ended }

  private static let connectSeconds = 15
  private static let idleSeconds = 30.0
  private static let longestSeconds = 300.0

  let scale: Scale
  private let device: String
  private let blueZ: BlueZ
  private let agent: PairingAgent
  private let handler: @MainActor (Event) -> Void
  private let stageLimit = Timeout()
  private let overallLimit = Timeout()
  private let pause = Timeout()
  private var stage = Stage.connecting
  private var conversation: (any Conversation)?
  private var paths: [BluetoothUUID: String] = [:]
  private var subscriptions: [String: BluetoothUUID] = [:]
  private var requests: [ConversationRequest] = []
  private var isRequesting = false
  private var hasScaleSpoken = false
  private var hasBeenConnected = false

  /// Whether some readings are not yet safe on the disk.
  var isSaving = false { didSet { sendNextRequest() } }

  init(
    to scale: Scale, device: String, blueZ: BlueZ, agent: PairingAgent,
    handler: @escaping @MainActor (Event) -> Void
  ) {
    self.scale = scale
    self.device = device
    self.blueZ = blueZ
    self.agent = agent
    self.handler = handler
  }

  func start() {
    overallLimit.start(seconds: Self.longestSeconds, for: self) { $0.end(.idle) }
    stageLimit.start(seconds: Double(Self.connectSeconds), for: self) { $0.end(.failed) }
    blueZ.pauseScan { [weak self] in self?.connect() }
  }

  func end(_ ending: Ending) {
    guard stage != .ended else { return }
    if stage == .pairing { handler(.step(.problem(.pairingFailed(scale.address)))) }
    stage = .ended
    for timeout in [stageLimit, overallLimit, pause] { timeout.stop() }
    agent.stop()
    blueZ.call("Disconnect", of: .device, at: device)
    for reading in conversation?.end() ?? [] { handler(.step(.reading(reading))) }
    handler(.ended(ending))
  }

  func deviceChanged(_ path: String) {
    guard path == device else { return }
    let isConnected = has("Connected")
    guard blueZ.objects[.device, device] != nil, isConnected || !hasBeenConnected else {
      return end(hasScaleSpoken ? .finished : .failed)
    }
    hasBeenConnected = isConnected
    if stage == .resolving, has("ServicesResolved") { pairIfNeeded() }
  }

  func notified(_ packet: Packet, characteristic path: String) {
    guard stage == .talking, let source = subscriptions[path] else { return }
    hasScaleSpoken = true
    restartIdleLimit()
    take(conversation?.receive(packet, from: source, at: SystemClock.now))
  }

  // MARK: Getting ready

  private func has(_ property: String) -> Bool {
    blueZ.objects.isTrue(property, of: .device, at: device)
  }

  private func connect() {
    guard stage == .connecting else { return }
    blueZ.call("Connect", of: .device, at: device, timeout: Self.connectSeconds) { [weak self] in
      guard let self, stage == .connecting else { return }
      if case .failure(let error) = $0, error.name != "AlreadyConnected" { return end(.failed) }
      stage = .resolving
      stageLimit.start(seconds: Self.idleSeconds, for: self) { $0.end(.failed) }
      blueZ.resumeScan()
      deviceChanged(device)
    }
  }

  private func pairIfNeeded() {
    guard scale.family?.needsPairing == true, !has("Paired") else { return talk() }
    stage = .pairing
    stageLimit.stop()
    agent.pair(device) { [weak self] in
      self?.handler(.passkeyNeeded)
    } then: { [weak self] isPaired in
      guard let self, stage == .pairing else { return }
      agent.stop()
      // Not every scale of the standard needs pairing, so one that refuses is still spoken to.
      if !isPaired { handler(.step(.problem(.pairingFailed(scale.address)))) }
      talk()
    }
  }

  private func talk() {
    stage = .talking
    paths = blueZ.objects.characteristics(of: device)
    conversation = scale.family?.conversation(with: scale, offering: Set(paths.keys))
    guard conversation != nil else {
      handler(.step(.problem(.unsupportedModel(scale.address))))
      return end(.idle)
    }
    restartIdleLimit()
    take(conversation?.begin(at: SystemClock.now))
  }

  private func restartIdleLimit() {
    stageLimit.start(seconds: Self.idleSeconds, for: self) { $0.end(.idle) }
  }

  // MARK: Talking

  private func take(_ steps: [ConversationStep]?) {
    for step in steps ?? [] {
      if case .request(let request) = step {
        requests.append(request)
      } else {
        handler(.step(step))
      }
    }
    sendNextRequest()
  }

  private func sendNextRequest() {
    while stage == .talking, !isRequesting, let request = requests.first {
      if request == .awaitSaving, isSaving { return }
      requests.removeFirst()
      send(request)
    }
  }

  private func send(_ request: ConversationRequest) {
    switch request {
    case .subscribe(let source):
      guard let path = paths[source] else { return }
      // Some scales speak before BlueZ has answered.
      subscriptions[path] = source
      isRequesting = true
      blueZ.call("StartNotify", of: .characteristic, at: path, then: goOn())
    case .read(let source):
      guard let path = paths[source] else { return deliver([], from: source) }
      isRequesting = true
      blueZ.call("ReadValue", .dictionary([:]), of: .characteristic, at: path, then: goOn(source))
    case .write(let bytes, let target):
      guard let path = paths[target] else { return }
      let flags = blueZ.objects[.characteristic, path]?["Flags"]?.items ?? []
      let type = flags.contains(.string("write")) ? "request" : "command"
      isRequesting = true
      blueZ.call(
        "WriteValue", .bytes(bytes), .dictionary(["type": .string(type)]), of: .characteristic,
        at: path, then: goOn())
    case .wait(let seconds):
      pause.start(seconds: seconds, for: self) { $0.take($0.conversation?.resume()) }
    case .awaitSaving:
      break
    case .disconnect:
      end(.finished)
    }
  }

  /// Returns what to do when BlueZ answers a request, such as a read of `source`. One that failed
  /// is passed over, since models differ in what they allow. If it mattered, the scale stays silent
  /// and a time limit ends the connection.
  private func goOn(_ source: BluetoothUUID? = nil) -> @MainActor (BusConnection.Reply) -> Void {
    { [weak self] reply in
      guard let self, stage == .talking else { return }
      isRequesting = false
      if let source { deliver((try? reply.get())?[0].bytes ?? [], from: source) }
      sendNextRequest()
    }
  }

  private func deliver(_ bytes: [UInt8], from source: BluetoothUUID) {
    take(conversation?.receive(Packet(bytes), from: source, at: SystemClock.now))
  }
}
