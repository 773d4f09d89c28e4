/// What a device has just broadcast.
package struct Advertisement: Equatable, Sendable {
  package var address: BluetoothAddress
  /// The device's own text, which may be missing from its first packets.
  package var name: String?
  package var services: Set<BluetoothUUID> = []
  package var serviceData: [BluetoothUUID: Packet] = [:]
  /// The key is the packet's first two bytes. It should name a company, but many scales put a
  /// counter or a part of their address there.
  package var manufacturerData: [UInt16: Packet] = [:]

  package init(address: BluetoothAddress, name: String? = nil) {
    self.address = address
    self.name = name
  }

  /// Whether the name starts in one of these ways, in any case.
  func isNamed(_ prefixes: String...) -> Bool {
    guard let name = name?.lowercased() else { return false }
    return prefixes.contains { name.hasPrefix($0.lowercased()) }
  }

  /// Decodes the manufacturer data of a scale whose key varies. If several entries can be decoded,
  /// some are from past weigh-ins and nothing tells which, so it returns nil.
  func onlySample(_ decode: (_ key: UInt16, Packet) -> ScaleSample?) -> ScaleSample? {
    let samples = manufacturerData.compactMap { decode($0.key, $0.value) }
    return samples.count == 1 ? samples[0] : nil
  }
}
