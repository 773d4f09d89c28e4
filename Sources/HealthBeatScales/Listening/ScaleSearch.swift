import HealthBeatModel
import Platform

/// A device that a search has heard.
package struct FoundDevice: Equatable, Sendable {
  package let address: BluetoothAddress
  /// The device's own text.
  package var name: String?
  /// Nil if it is not a scale that we know.
  package var family: ScaleFamily?
  /// The latest weight that it broadcast. A scale that needs a connection broadcasts none.
  package var weight: Weight?
  package var isSettled = false
}

/// Looks for scales to add. It only listens: it connects to nothing and saves nothing. It works on
/// the main thread, and needs GLib's main loop to be running.
@MainActor
package final class ScaleSearch {
  package enum Event: Sendable {
    /// The search has begun, if the problem is nil, or is held up until the problem goes away.
    case status(ScaleProblem?)
    /// A device was heard for the first time, or something about it has changed.
    case found(FoundDevice)
  }

  /// Phones keep changing their addresses, so a long search in a crowd would otherwise grow for ever.
  private static let mostUnknownDevices = 500

  /// Every device that was heard, scale or not, in the order of hearing.
  package private(set) var devices: [FoundDevice] = []
  private var logs: [BluetoothAddress: DiagnosticLog] = [:]
  private let handler: @MainActor (Event) -> Void
  private var blueZ: BlueZ?

  /// Starts the search.
  package init(handler: @escaping @MainActor (Event) -> Void) {
    self.handler = handler
    blueZ = BlueZ { [weak self] in self?.receive($0) }
  }

  package func stop() {
    blueZ?.pauseScan()
    blueZ = nil
  }

  /// What one device has broadcast, for its owner to send to us. Nil if it was not heard.
  package func diagnosticLog(of address: BluetoothAddress) -> String? { logs[address]?.text }

  private func receive(_ event: BlueZ.Event) {
    switch event {
    case .status(let problem): handler(.status(problem))
    case .heard(let advertisement, _): hear(advertisement, isFresh: true)
    case .remembered(let advertisement, _): hear(advertisement, isFresh: false)
    case .changed, .notified: break
    }
  }

  private func hear(_ advertisement: Advertisement, isFresh: Bool) {
    let address = advertisement.address
    let index = devices.firstIndex { $0.address == address }
    var device = index.map { devices[$0] } ?? FoundDevice(address: address)
    device.name = advertisement.name ?? device.name
    device.family = .updating(device.family, with: advertisement)
    guard index != nil || device.family != nil || devices.count < Self.mostUnknownDevices else {
      return
    }
    if isFresh, let sample = device.family?.sample(in: advertisement) {
      device.weight = sample.weight
      device.isSettled = sample.weight != nil && ![.moving, .unmarked].contains(sample.state)
    }
    logs[address, default: DiagnosticLog()].add(advertisement, at: SystemClock.uptime)
    if let index {
      guard devices[index] != device else { return }
      devices[index] = device
    } else {
      devices.append(device)
    }
    handler(.found(device))
  }
}
