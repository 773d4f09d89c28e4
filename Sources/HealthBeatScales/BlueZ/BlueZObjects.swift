import Platform

/// The adapters, devices and characteristics that BlueZ has, with their properties.
struct BlueZObjects {
  enum Interface: String {
    case adapter = "org.bluez.Adapter1"
    case device = "org.bluez.Device1"
    case characteristic = "org.bluez.GattCharacteristic1"
    case agentManager = "org.bluez.AgentManager1"
    case objectManager = "org.freedesktop.DBus.ObjectManager"
  }

  typealias Properties = [String: BusValue]

  private var objects: [Interface: [String: Properties]] = [:]

  /// The properties of the object at a path. Nil if there is no such object.
  subscript(interface: Interface, path: String) -> Properties? {
    get { objects[interface]?[path] }
    set { objects[interface, default: [:]][path] = newValue }
  }

  func isTrue(_ property: String, of interface: Interface, at path: String) -> Bool {
    self[interface, path]?[property]?.isTrue ?? false
  }

  func paths(of interface: Interface, below parent: String = "") -> [String] {
    (objects[interface] ?? [:]).keys.filter { $0.hasPrefix(parent + "/") }.sorted()
  }

  /// The path of each of a device's characteristics.
  func characteristics(of device: String) -> [BluetoothUUID: String] {
    let pairs = paths(of: .characteristic, below: device).compactMap { path in
      self[.characteristic, path]?["UUID"]?.text.map { (BluetoothUUID($0), path) }
    }
    return Dictionary(pairs) { first, _ in first }
  }
}

extension Advertisement {
  /// Takes a device's address, name and services from all that is `known` of it, and its data only
  /// from the properties that are `fresh`, because BlueZ keeps old data.
  init?(known: BlueZObjects.Properties, fresh: BlueZObjects.Properties) {
    let all = known.merging(fresh) { _, new in new }
    guard let address = all["Address"]?.text.flatMap(BluetoothAddress.init) else { return nil }
    self.init(address: address, name: all["Name"]?.text)
    services = Set((all["UUIDs"]?.items ?? []).compactMap(\.text).map { BluetoothUUID($0) })
    for (uuid, value) in fresh["ServiceData"]?.members ?? [:] {
      serviceData[BluetoothUUID(uuid)] = value.bytes.map { Packet($0) }
    }
    let entries = fresh["ManufacturerData"]?.members ?? [:]
    for (key, value) in entries {
      // Where the key is a counter, the entries of past weigh-ins can pile up beside the new one.
      let isLeftOver = entries.count > 1 && known["ManufacturerData"]?[key] == value
      guard !isLeftOver, let key = UInt16(key) else { continue }
      manufacturerData[key] = value.bytes.map { Packet($0) }
    }
  }
}
