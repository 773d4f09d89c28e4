/// Names a service or a characteristic. A literal such as `0x181D` is the standard short form.
package struct BluetoothUUID: Hashable, Sendable, ExpressibleByIntegerLiteral {
  private static let standardPrefix = "0000"
  private static let standardSuffix = "-0000-1000-8000-00805f9b34fb"

  static let currentTime: Self = 0x2A2B
  static let bodyComposition: Self = 0x2A9C
  static let weightMeasurement: Self = 0x2A9D
  static let bodyCompositionService: Self = 0x181B
  static let weightScaleService: Self = 0x181D

  /// The full form in lower case, as BlueZ gives it.
  let text: String

  package init(_ text: String) { self.text = text.lowercased() }

  package init(integerLiteral short: UInt16) {
    text = Self.standardPrefix + short.hex(digits: 4) + Self.standardSuffix
  }

  /// Four digits if it has a short form, and otherwise the full form.
  var shortText: String {
    guard text.hasPrefix(Self.standardPrefix), text.hasSuffix(Self.standardSuffix) else {
      return text
    }
    return String(text.dropFirst(Self.standardPrefix.count).prefix(4))
  }
}
