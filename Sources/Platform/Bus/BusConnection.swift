import CGLib

/// A connection of our own to a bus. Freeing it ends all that was set up on it: BlueZ, for one,
/// then forgets our scan and our agent. No call waits for an answer.
@MainActor
package final class BusConnection {
  package typealias Reply = Result<BusValue, BusError>

  package enum Bus: Sendable {
    case system, session
  }

  /// A signal, or a call of one of our methods.
  package struct Message: Sendable {
    package let sender: String
    package let path: String
    package let member: String
    package let arguments: BusValue
  }

  nonisolated(unsafe) private let connection: OpaquePointer
  private var nameWatch: guint?
  private var closedHandler: gulong?
  private var subscription: guint?
  private var exportedObject: guint?

  private init(taking connection: OpaquePointer) { self.connection = connection }

  deinit {
    if let nameWatch { g_bus_unwatch_name(nameWatch) }
    if let closedHandler { g_signal_handler_disconnect(gpointer(connection), closedHandler) }
    if let subscription { g_dbus_connection_signal_unsubscribe(connection, subscription) }
    if let exportedObject { g_dbus_connection_unregister_object(connection, exportedObject) }
    // The last calls, such as the one that lets a scale go, must be sent before the process ends.
    g_dbus_connection_flush_sync(connection, nil, nil)
    g_dbus_connection_close(connection, nil, nil, nil)
    g_object_unref(gpointer(connection))
  }

  package static func open(
    _ bus: Bus = .system,
    then finish: @escaping @MainActor (Result<BusConnection, BusError>) -> Void
  ) {
    let type = bus == .system ? G_BUS_TYPE_SYSTEM : G_BUS_TYPE_SESSION
    var error: UnsafeMutablePointer<GError>?
    guard
      let address = String(taking: g_dbus_address_get_for_bus_sync(type, nil, &error))
    else {
      let failure = BusError(taking: error)
      return onMainLoop { finish(.failure(failure)) }
    }
    let data = whenReady { _, result in
      var error: UnsafeMutablePointer<GError>?
      let connection = g_dbus_connection_new_for_address_finish(result, &error)
      finish(
        connection.map { .success(BusConnection(taking: $0)) } ?? .failure(BusError(taking: error)))
    }
    g_dbus_connection_new_for_address(address, HB_DBUS_CONNECTION_TO_BUS, nil, nil, onReady, data)
  }

  /// Reports that the bus has gone. `watch` does not, if its service had gone before.
  package func onClose(_ handler: @escaping @MainActor () -> Void) {
    typealias Handler = Retained<@MainActor () -> Void>
    let closed: @convention(c) (gpointer?, gboolean, gpointer?, gpointer?) -> Void = {
      _, _, _, data in
      let handler = Handler.value(at: data)
      MainActor.assumeIsolated { handler() }
    }
    let closure = g_cclosure_new(
      unsafeBitCast(closed, to: GCallback.self), Handler.pointer(to: handler)
    ) { data, _ in releaseRetained(data) }
    closedHandler = g_signal_connect_closure(gpointer(connection), "closed", closure, 0)
  }

  /// Reports the unique name of a service now and whenever it changes. Nil means that the service is
  /// not running, or that the bus has gone.
  package func watch(_ name: String, _ handler: @escaping @MainActor (_ owner: String?) -> Void) {
    typealias Handler = Retained<@MainActor (String?) -> Void>
    let appeared: GBusNameAppearedCallback = { _, _, owner, data in
      let handler = Handler.value(at: data)
      let owner = String(borrowing: owner)
      MainActor.assumeIsolated { handler(owner) }
    }
    let vanished: GBusNameVanishedCallback = { _, _, data in
      let handler = Handler.value(at: data)
      MainActor.assumeIsolated { handler(nil) }
    }
    nameWatch = g_bus_watch_name_on_connection(
      connection, name, HB_BUS_NAME_WATCHER_NONE, appeared, vanished, Handler.pointer(to: handler),
      releaseRetained)
  }

  /// Reports every signal from one sender, in place of any earlier subscription.
  package func subscribe(to sender: String, _ handler: @escaping @MainActor (Message) -> Void) {
    typealias Handler = Retained<@MainActor (Message) -> Void>
    if let subscription { g_dbus_connection_signal_unsubscribe(connection, subscription) }
    let receive: GDBusSignalCallback = { _, sender, path, _, member, arguments, data in
      let message = Message(sender, path, member, arguments)
      let handler = Handler.value(at: data)
      MainActor.assumeIsolated { handler(message) }
    }
    subscription = g_dbus_connection_signal_subscribe(
      connection, sender, nil, nil, nil, nil, HB_DBUS_SIGNAL_NONE, receive,
      Handler.pointer(to: handler), releaseRetained)
  }

  package func call(
    _ destination: String, path: String, interface: String, method: String, arguments: [BusValue],
    timeout seconds: Int, then finish: @escaping @MainActor (Reply) -> Void
  ) {
    let data = whenReady { source, result in
      var error: UnsafeMutablePointer<GError>?
      let reply = g_dbus_connection_call_finish(source, result, &error)
      finish(reply.map { .success(BusValue(taking: $0)) } ?? .failure(BusError(taking: error)))
    }
    g_dbus_connection_call(
      connection, destination, path, interface, method, BusValue.list(arguments).makeVariant(), nil,
      HB_DBUS_CALL_NONE, gint(seconds * 1000), nil, onReady, data)
  }

  /// Offers the connection's one object. `xml` is the introspection data of its interface.
  package func export(
    at path: String, xml: String, _ handler: @escaping @MainActor (BusCall) -> Void
  ) {
    typealias Handler = Retained<@MainActor (BusCall) -> Void>
    guard let node = g_dbus_node_info_new_for_xml(xml, nil) else {
      preconditionFailure("The interface at \(path) is not well formed")
    }
    defer { g_dbus_node_info_unref(node) }
    var table = GDBusInterfaceVTable()
    table.method_call = { _, sender, path, _, member, arguments, invocation, data in
      let call = BusCall(Message(sender, path, member, arguments), taking: invocation)
      let handler = Handler.value(at: data)
      MainActor.assumeIsolated { handler(call) }
    }
    exportedObject = g_dbus_connection_register_object(
      connection, path, node.pointee.interfaces[0], &table, Handler.pointer(to: handler),
      releaseRetained, nil)
  }
}

/// A call of one of our methods. If it is freed without an answer, the caller is refused.
package final class BusCall: @unchecked Sendable {  // Only the main thread uses it.
  package let message: BusConnection.Message
  private var invocation: OpaquePointer?

  fileprivate init(_ message: BusConnection.Message, taking invocation: OpaquePointer?) {
    self.message = message
    self.invocation = invocation
  }

  deinit {
    guard let invocation else { return }
    g_dbus_method_invocation_return_dbus_error(invocation, "org.bluez.Error.Rejected", "Rejected")
  }

  package func answer(_ values: BusValue...) {
    guard let invocation else { return }
    g_dbus_method_invocation_return_value(invocation, BusValue.list(values).makeVariant())
    self.invocation = nil
  }
}

extension BusConnection.Message {
  fileprivate init(
    _ sender: UnsafePointer<CChar>?, _ path: UnsafePointer<CChar>?, _ member: UnsafePointer<CChar>?,
    _ arguments: OpaquePointer?
  ) {
    self.init(
      sender: String(borrowing: sender) ?? "", path: String(borrowing: path) ?? "",
      member: String(borrowing: member) ?? "", arguments: BusValue(borrowing: arguments))
  }
}

private typealias ReadyHandler =
  @MainActor (_ source: OpaquePointer?, _ result: OpaquePointer?) ->
  Void

/// Returns the data to pass with `onReady` to one of GIO's asynchronous functions.
private func whenReady(_ handler: @escaping ReadyHandler) -> gpointer {
  Retained<ReadyHandler>.pointer(to: handler)
}

private let onReady:
  @Sendable @convention(c) (UnsafeMutablePointer<GObject>?, OpaquePointer?, gpointer?) -> Void = {
    source, result, data in
    let handler = Retained<ReadyHandler>.value(at: data)
    releaseRetained(data)
    nonisolated(unsafe) let source = OpaquePointer(source)
    nonisolated(unsafe) let result = result
    MainActor.assumeIsolated { handler(source, result) }
  }
