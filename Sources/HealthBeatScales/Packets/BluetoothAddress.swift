/// A device's address, written as `C8:47:8C:12:34:56`.
package struct BluetoothAddress: Hashable, Sendable, LosslessStringConvertible {
  static let size = 6

  /// The bytes in the order in which they are written.
  let bytes: [UInt8]

  /// Reads six pairs of hexadecimal digits in any case, with colons or hyphens between them.
  package init?(_ text: String) {
    let pairs = text.split(omittingEmptySubsequences: false) { $0 == ":" || $0 == "-" }
    bytes = pairs.compactMap { pair in
      pair.count == 2 && pair.allSatisfy(\.isHexDigit) ? UInt8(pair, radix: 16) : nil
    }
    guard pairs.count == Self.size, bytes.count == Self.size else { return nil }
  }

  package var description: String { bytes.map { $0.hex() }.joined(separator: ":").uppercased() }

  /// Whether a packet has this address at an offset, forwards or backwards.
  func appears(in packet: Packet, at offset: Int) -> Bool {
    let found = packet[offset..<offset + Self.size].bytes
    return found == bytes || found == bytes.reversed()
  }
}
