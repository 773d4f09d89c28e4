/// Why scales cannot be heard, or why one scale could not be read.
package enum ScaleProblem: Error, Hashable, Sendable {
  /// BlueZ is not running.
  case noService
  case noAdapter
  case bluetoothOff
  case permissionRefused
  /// BlueZ would not scan, for the reason in its own words.
  case scanFailed(String)

  case connectionFailed(BluetoothAddress)
  case pairingFailed(BluetoothAddress)
  /// The scale lacks the characteristics that its family has.
  case unsupportedModel(BluetoothAddress)
  case noRoomForUser(BluetoothAddress)
  case consentRefused(BluetoothAddress, user: Int)
}
