import HealthBeatModel
import Platform

/// Listens to the scales that have been added, and connects to those that need it. Every other
/// device is ignored. It works on the main thread, and needs GLib's main loop to be running.
@MainActor
package final class ScaleListener {
  package enum Event: Sendable {
    /// Listening has begun, if the problem is nil, or is held up until the problem goes away.
    case status(ScaleProblem?)
    /// One scale could not be read. It is tried again when it is next heard.
    case problem(ScaleProblem)
    /// The figure that a scale shows now. Nil when it is empty.
    case live(Weight?, from: BluetoothAddress)
    case reading(ScaleReading)
    /// A scale shows a number that a person must pass to `answer(passkey:)`.
    case passkeyNeeded(BluetoothAddress)
    /// A scale's family, name or users have become known, and must be kept.
    case learned(Scale)
  }

  private let handler: @MainActor (Event) -> Void
  private var blueZ: BlueZ?
  private var agent: PairingAgent?
  private var scales: [BluetoothAddress: ListenedScale] = [:]
  /// There is one at a time.
  private var connection: ScaleConnection?

  /// Set this while some readings are not yet safe on the disk. A scale is not told meanwhile that
  /// its stored weigh-ins have arrived.
  package var isSaving = false { didSet { connection?.isSaving = isSaving } }

  package init(handler: @escaping @MainActor (Event) -> Void) { self.handler = handler }

  /// Starts to listen, or changes which scales are listened to. With none, nothing scans.
  package func listen(to added: [Scale]) {
    for (address, listened) in scales where !added.contains(where: { $0.address == address }) {
      if connection?.scale.address == address { connection?.end(.finished) }
      take(listened.settler.interrupt(), from: listened)
      scales[address] = nil
    }
    for scale in added {
      let listened = scales[scale.address] ?? ListenedScale(scale)
      listened.scale = scale
      scales[scale.address] = listened
    }
    if added.isEmpty {
      blueZ?.pauseScan()
      agent = nil
      blueZ = nil
    } else if blueZ == nil {
      let client = BlueZ { [weak self] in self?.receive($0) }
      blueZ = client
      agent = PairingAgent(blueZ: client)
    }
  }

  /// Gives out any settled reading that was still waiting for its details, and lets the scales go.
  package func stop() { listen(to: []) }

  /// Gives the number that a scale shows while it pairs. Nil refuses to pair.
  package func answer(passkey: Int?) { agent?.answer(passkey: passkey) }

  /// Reads a passkey as a person types it. Returns nil unless it has from one to six digits.
  package nonisolated static func passkey(from text: String) -> Int? {
    let digits = text.filter { !$0.isWhitespace }
    return digits.count <= 6 && digits.allSatisfy(\.isNumber) ? Int(digits) : nil
  }

  private func receive(_ event: BlueZ.Event) {
    switch event {
    case .status(let problem):
      if problem != nil { for listened in scales.values { listened.schedule.reset() } }
      handler(.status(problem))
    case .heard(let advertisement, let device):
      hear(advertisement, device: device, isFresh: true)
    case .remembered(let advertisement, let device):
      hear(advertisement, device: device, isFresh: false)
    case .changed(let device):
      connection?.deviceChanged(device)
    case .notified(let packet, let characteristic):
      connection?.notified(packet, characteristic: characteristic)
    }
  }

  private func hear(_ advertisement: Advertisement, device: String, isFresh: Bool) {
    guard let listened = scales[advertisement.address] else { return }
    learn(about: listened) { scale in
      scale.family = .updating(scale.family, with: advertisement)
      scale.name = scale.name ?? advertisement.name
    }
    guard let family = listened.scale.family else { return }
    if family.needsConnection { return connect(to: listened, device: device) }
    guard isFresh, let sample = family.sample(in: advertisement) else { return }
    take(listened.settler.hear(sample, at: SystemClock.now), from: listened)
    guard family.hasMemoryToFetch else { return }
    // A connection would get in the way of a weigh-in, so it waits until the weight is at rest.
    if sample.state == .moving, sample.weight != nil {
      listened.rest.stop()
    } else if !listened.rest.isRunning {
      listened.rest.start(seconds: ConnectionSchedule.restSeconds, for: self) { listener in
        guard let listened = listener.scales[advertisement.address] else { return }
        listener.connect(to: listened, device: device)
      }
    }
  }

  private func learn(about listened: ListenedScale, _ change: (inout Scale) -> Void) {
    let before = listened.scale
    change(&listened.scale)
    if listened.scale != before { handler(.learned(listened.scale)) }
  }

  private func take(_ steps: [Settler.Step], from listened: ListenedScale) {
    let address = listened.scale.address
    for step in steps {
      switch step {
      case .live(let weight):
        guard weight != listened.liveWeight else { continue }
        listened.liveWeight = weight
        handler(.live(weight, from: address))
      case .reading(let reading):
        listened.liveWeight = nil
        handler(.reading(reading))
      case .wait(let seconds):
        listened.hold.start(seconds: seconds, for: self) { listener in
          guard let listened = listener.scales[address] else { return }
          listener.take(listened.settler.release(), from: listened)
        }
      }
    }
  }

  // MARK: Connections

  private func connect(to listened: ListenedScale, device: String) {
    guard connection == nil, let blueZ, let agent,
      listened.schedule.isDue(at: SystemClock.now.unixSeconds)
    else { return }
    connection = ScaleConnection(to: listened.scale, device: device, blueZ: blueZ, agent: agent) {
      [weak self] in self?.receive($0, from: listened)
    }
    connection?.isSaving = isSaving
    connection?.start()
  }

  private func receive(_ event: ScaleConnection.Event, from listened: ListenedScale) {
    let address = listened.scale.address
    let isForMemoryOnly = listened.scale.family?.needsConnection == false
    switch event {
    case .passkeyNeeded:
      handler(.passkeyNeeded(address))
    case .step(.sample(let sample)):
      take(listened.settler.hear(sample, at: SystemClock.now), from: listened)
    case .step(.reading(let reading)):
      handler(.reading(reading))
    case .step(.registered(let user)):
      learn(about: listened) { $0.users.append(user) }
    case .step(.problem(let problem)):
      listened.schedule.hadProblem = true
      if !isForMemoryOnly { handler(.problem(problem)) }
    case .step(.request):
      break
    case .ended(let ending):
      connection = nil
      take(listened.settler.interrupt(), from: listened)
      listened.schedule.note(
        ending, isForMemoryOnly: isForMemoryOnly, at: SystemClock.now.unixSeconds)
      if listened.schedule.hasJustKeptFailing, !isForMemoryOnly {
        handler(.problem(.connectionFailed(address)))
      }
      blueZ?.resumeScan()
    }
  }
}

/// An added scale, with all that is going on with it.
@MainActor
private final class ListenedScale {
  var scale: Scale
  var settler: Settler
  var schedule = ConnectionSchedule()
  var liveWeight: Weight?
  /// Runs while the settler holds back a reading.
  let hold = Timeout()
  /// Runs while a scale with a memory is at rest.
  let rest = Timeout()

  init(_ scale: Scale) {
    self.scale = scale
    settler = Settler(address: scale.address)
  }
}
