import Platform

/// Answers BlueZ's questions while one scale is being paired, and refuses those about any other
/// device. It is never the default agent, so the desktop's own goes on serving everything else.
@MainActor
final class PairingAgent {
  private static let path = "/io/github/healthbeat/PairingAgent"
  /// Long enough for a person to read six digits from the scale and type them.
  static let timeoutSeconds = 60
  private static let xml = """
    <node><interface name="org.bluez.Agent1">
      <method name="Release"/>
      <method name="Cancel"/>
      <method name="RequestPasskey"><arg type="o"/><arg type="u" direction="out"/></method>
      <method name="RequestConfirmation"><arg type="o"/><arg type="u"/></method>
      <method name="RequestAuthorization"><arg type="o"/></method>
    </interface></node>
    """

  private let blueZ: BlueZ
  private weak var exportedOn: BusConnection?
  private var pairing: (device: String, askForPasskey: @MainActor () -> Void)?
  private var passkeyRequest: BusCall?

  init(blueZ: BlueZ) { self.blueZ = blueZ }

  func pair(
    _ device: String, askForPasskey: @escaping @MainActor () -> Void,
    then finish: @escaping @MainActor (_ isPaired: Bool) -> Void
  ) {
    if exportedOn !== blueZ.bus {
      exportedOn = blueZ.bus
      blueZ.bus?.export(at: Self.path, xml: Self.xml) { [weak self] in self?.receive($0) }
    }
    pairing = (device, askForPasskey)
    blueZ.call(
      "RegisterAgent", .objectPath(Self.path), .string("KeyboardDisplay"), of: .agentManager,
      at: "/org/bluez")
    blueZ.call("Pair", of: .device, at: device, timeout: Self.timeoutSeconds) { reply in
      guard case .failure(let error) = reply else { return finish(true) }
      finish(error.name == "AlreadyExists")
    }
  }

  /// Gives the number that the scale shows. Nil refuses to pair.
  func answer(passkey: Int?) {
    if let passkey { passkeyRequest?.answer(.integer(passkey)) }
    passkeyRequest = nil
  }

  func stop() {
    guard pairing != nil else { return }
    pairing = nil
    passkeyRequest = nil
    blueZ.call("UnregisterAgent", .objectPath(Self.path), of: .agentManager, at: "/org/bluez")
  }

  /// A call that is neither answered nor kept is refused.
  private func receive(_ call: BusCall) {
    let message = call.message
    guard message.sender == blueZ.owner else { return }
    if message.member == "Cancel" || message.member == "Release" {
      passkeyRequest = nil
      return call.answer()
    }
    guard let pairing, message.arguments[0].text == pairing.device else { return }
    guard message.member == "RequestPasskey" else { return call.answer() }
    passkeyRequest = call
    pairing.askForPasskey()
  }
}
