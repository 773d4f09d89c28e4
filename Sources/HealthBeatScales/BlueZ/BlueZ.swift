import Platform

/// The client of BlueZ. It scans for as long as it lives, and starts again by itself after Bluetooth
/// was off, the adapter was gone, or bluetoothd or the bus was restarted.
@MainActor
final class BlueZ {
  enum Event {
    /// Scanning has begun, if the problem is nil, or cannot go on.
    case status(ScaleProblem?)
    case heard(Advertisement, device: String)
    /// A device is in range, but was heard before we listened. Its data may be from a past weigh-in.
    case remembered(Advertisement, device: String)
    /// A device's properties have changed, or it is gone.
    case changed(device: String)
    case notified(Packet, characteristic: String)
  }

  private static let retrySeconds = 2.0
  /// A device whose properties change in one of these has just been heard.
  private static let advertisedProperties = ["RSSI", "ServiceData", "ManufacturerData", "Name"]

  private(set) var objects = BlueZObjects()
  private(set) var bus: BusConnection?
  /// The unique name of the running bluetoothd.
  private(set) var owner: String?
  private let handler: @MainActor (Event) -> Void
  private let retry = Timeout()
  private var isLoaded = false
  private var isPaused = false
  /// The adapter that has been asked to scan.
  private var scanningAdapter: String?
  /// What was last reported, if anything has been.
  private var status: ScaleProblem??

  init(handler: @escaping @MainActor (Event) -> Void) {
    self.handler = handler
    connect()
  }

  /// Calls a method of BlueZ. If bluetoothd goes away meanwhile, `finish` is never called.
  func call(
    _ method: String, _ arguments: BusValue..., of interface: BlueZObjects.Interface,
    at path: String, timeout: Int = 10,
    then finish: @escaping @MainActor (BusConnection.Reply) -> Void = { _ in }
  ) {
    guard let owner else { return }
    bus?.call(
      owner, path: path, interface: interface.rawValue, method: method, arguments: arguments,
      timeout: timeout
    ) { [weak self] reply in
      if self?.owner == owner { finish(reply) }
    }
  }

  /// Stops scanning until `resumeScan()`. Many adapters cannot connect while they scan.
  func pauseScan(then finish: @escaping @MainActor () -> Void = {}) {
    isPaused = true
    guard let adapter = scanningAdapter else { return finish() }
    scanningAdapter = nil
    call("StopDiscovery", of: .adapter, at: adapter) { _ in finish() }
  }

  func resumeScan() {
    isPaused = false
    scan()
  }

  // MARK: Finding BlueZ

  private func connect() {
    BusConnection.open(.system) { [weak self] result in
      guard let self else { return }
      switch result {
      case .success(let bus):
        self.bus = bus
        bus.watch("org.bluez") { [weak self] in self?.adopt(owner: $0) }
        bus.onClose { [weak self] in self?.loseBus() }
      case .failure(let error):
        // A Flatpak that may talk to nothing on the system bus is given no bus at all.
        fail(error.isRefusal || Sandbox.isFlatpak ? .permissionRefused : .noService) {
          $0.connect()
        }
      }
    }
  }

  private func adopt(owner newOwner: String?) {
    let devices = objects.paths(of: .device)
    owner = newOwner
    objects = BlueZObjects()
    isLoaded = false
    scanningAdapter = nil
    retry.stop()
    for device in devices { handler(.changed(device: device)) }
    if let newOwner {
      bus?.subscribe(to: newOwner) { [weak self] in self?.receive($0) }
      load()
    } else {
      report(.noService)
    }
  }

  private func loseBus() {
    adopt(owner: nil)
    bus = nil
    fail(.noService) { $0.connect() }
  }

  private func load() {
    call("GetManagedObjects", of: .objectManager, at: "/") { [weak self] reply in
      guard let self else { return }
      switch reply {
      case .success(let values):
        for (path, interfaces) in values[0].members {
          for (name, properties) in interfaces.members {
            guard let interface = BlueZObjects.Interface(rawValue: name) else { continue }
            objects[interface, path] = properties.members
          }
        }
        isLoaded = true
        scan()
      case .failure(let error):
        fail(error.isRefusal ? .permissionRefused : .noService) { $0.load() }
      }
    }
  }

  private func report(_ problem: ScaleProblem?) {
    guard status != .some(problem) else { return }
    status = .some(problem)
    handler(.status(problem))
  }

  private func fail(_ problem: ScaleProblem, thenTry again: @escaping @MainActor (BlueZ) -> Void) {
    retry.start(seconds: Self.retrySeconds, for: self, again)
    report(problem)
  }

  // MARK: Scanning

  private func scan() {
    guard isLoaded else { return }
    let adapters = objects.paths(of: .adapter)
    let powered = adapters.filter { objects.isTrue("Powered", of: .adapter, at: $0) }
    if let scanningAdapter, powered.contains(scanningAdapter) { return }
    scanningAdapter = nil
    guard let adapter = powered.first else {
      return report(adapters.isEmpty ? .noAdapter : .bluetoothOff)
    }
    guard !isPaused else { return }
    scanningAdapter = adapter
    // With no filter, BlueZ hides scales that are not "discoverable". Without DuplicateData, it
    // leaves out a packet that is the same as the last.
    let filter = BusValue.dictionary(["Transport": .string("le"), "DuplicateData": .boolean(true)])
    call("SetDiscoveryFilter", filter, of: .adapter, at: adapter)
    call("StartDiscovery", of: .adapter, at: adapter) { [weak self] reply in
      guard let self, scanningAdapter == adapter else { return }
      guard case .failure(let error) = reply else { return scanStarted(on: adapter) }
      let isOff = error.name == "NotReady"
      let problem: ScaleProblem = isOff ? .bluetoothOff : .scanFailed(error.message)
      fail(error.isRefusal ? .permissionRefused : problem) { $0.restartScan() }
    }
  }

  private func scanStarted(on adapter: String) {
    guard status != .some(nil) else { return }
    report(nil)
    // BlueZ gives a signal strength only for devices that some scan has lately heard.
    for device in objects.paths(of: .device, below: adapter) {
      guard let properties = objects[.device, device], properties["RSSI"] != nil,
        let advertisement = Advertisement(known: [:], fresh: properties)
      else { continue }
      handler(.remembered(advertisement, device: device))
    }
  }

  /// BlueZ may still count us as scanning, and would then refuse to start, so this stops first.
  private func restartScan() {
    guard !isPaused else { return }
    if let scanningAdapter { call("StopDiscovery", of: .adapter, at: scanningAdapter) }
    scanningAdapter = nil
    scan()
  }

  /// A scan can end without our asking, as it does when the computer sleeps.
  private func checkScanSoon(on adapter: String) {
    guard adapter == scanningAdapter, !retry.isRunning else { return }
    retry.start(seconds: Self.retrySeconds, for: self) { client in
      if !client.objects.isTrue("Discovering", of: .adapter, at: adapter) { client.restartScan() }
    }
  }

  // MARK: Signals

  private func receive(_ signal: BusConnection.Message) {
    guard signal.sender == owner else { return }
    let arguments = signal.arguments
    let subject = arguments[0].text ?? ""
    switch signal.member {
    case "InterfacesAdded":
      for (name, properties) in arguments[1].members { update(name, at: subject, properties) }
    case "PropertiesChanged":
      update(subject, at: signal.path, arguments[1], invalidating: arguments[2].items)
    case "InterfacesRemoved":
      for name in arguments[1].items.compactMap(\.text) { remove(name, at: subject) }
    default:
      break
    }
  }

  private func update(
    _ name: String, at path: String, _ changes: BusValue, invalidating stale: [BusValue] = []
  ) {
    guard let interface = BlueZObjects.Interface(rawValue: name) else { return }
    let known = objects[interface, path] ?? [:]
    let fresh = changes.members
    objects[interface, path] = known.merging(fresh) { _, new in new }
    for property in stale.compactMap(\.text) { objects[interface, path]?[property] = nil }
    switch interface {
    case .adapter:
      if fresh["Discovering"] == .boolean(false) { checkScanSoon(on: path) }
      scan()
    case .device:
      handler(.changed(device: path))
      guard Self.advertisedProperties.contains(where: { fresh[$0] != nil }),
        let advertisement = Advertisement(known: known, fresh: fresh)
      else { return }
      handler(.heard(advertisement, device: path))
    case .characteristic:
      if let bytes = fresh["Value"]?.bytes {
        handler(.notified(Packet(bytes), characteristic: path))
      }
    case .agentManager, .objectManager:
      break
    }
  }

  private func remove(_ name: String, at path: String) {
    guard let interface = BlueZObjects.Interface(rawValue: name) else { return }
    objects[interface, path] = nil
    if interface == .adapter { scan() }
    if interface == .device { handler(.changed(device: path)) }
  }
}
