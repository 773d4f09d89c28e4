/// One request to the Background portal, through which a Flatpak asks to run without a window and
/// to be started at login.
@MainActor
package final class BackgroundPortal {
  /// Whether the portal granted all that was asked, or why it could not be asked.
  package typealias Answer = Result<Bool, BusError>

  private static let busName = "org.freedesktop.portal.Desktop"
  private static let callTimeoutSeconds = 25

  /// Until there is an answer, the connection's handlers and this object keep each other alive.
  private var connection: BusConnection?
  private let finish: @MainActor (Answer) -> Void
  /// The end of the path from which the portal will answer.
  private let token = "health_beat_\(UInt32.random(in: 0...(.max)))"

  /// Asks to be started at login with `command`, or for nil to be started no longer. The desktop
  /// may put the question to the user, so the answer can take any time.
  package static func request(
    startAtLogin command: [String]?, reason: String,
    then finish: @escaping @MainActor (Answer) -> Void
  ) {
    BusConnection.open(.session) { result in
      switch result {
      case .failure(let error): finish(.failure(error))
      case .success(let connection):
        BackgroundPortal(connection, finish: finish).ask(command: command, reason: reason)
      }
    }
  }

  private init(_ connection: BusConnection, finish: @escaping @MainActor (Answer) -> Void) {
    self.connection = connection
    self.finish = finish
  }

  private func ask(command: [String]?, reason: String) {
    var options: [String: BusValue] = [
      "handle_token": .string(token), "reason": .string(reason),
      "autostart": .boolean(command != nil),
    ]
    options["commandline"] = command.map(BusValue.strings)
    // The answer is a signal, which may come before the call has returned.
    connection?.subscribe(to: Self.busName) { [self] signal in
      guard signal.member == "Response", signal.path.hasSuffix("/\(token)") else { return }
      let results = signal.arguments[1]
      let isGranted =
        signal.arguments[0].integer == 0 && results["background"].isTrue
        && (command == nil || results["autostart"].isTrue)
      end(with: .success(isGranted))
    }
    let parentWindow = BusValue.string("")
    connection?.call(
      Self.busName, path: "/org/freedesktop/portal/desktop",
      interface: "org.freedesktop.portal.Background", method: "RequestBackground",
      arguments: [parentWindow, .dictionary(options)], timeout: Self.callTimeoutSeconds
    ) { [self] reply in
      if case .failure(let error) = reply { return end(with: .failure(error)) }
      // A portal that ends before it has answered never will.
      connection?.watch(Self.busName) { [self] owner in
        if owner == nil { end(with: .success(false)) }
      }
    }
  }

  private func end(with answer: Answer) {
    guard connection != nil else { return }
    connection = nil
    finish(answer)
  }
}
