import CAdwaita
import Platform

/// The arguments of a GObject signal, counted from 0 after the sender. GLib checks each one's type.
@MainActor
struct SignalArguments {
  fileprivate let values: UnsafePointer<GValue>
  fileprivate let returnValue: UnsafeMutablePointer<GValue>?

  /// The object that emitted the signal. A handler that captured it instead would keep it for ever.
  var sender: gpointer { g_value_peek_pointer(values) }

  func double(_ index: Int) -> Double { g_value_get_double(values + index + 1) }
  func int(_ index: Int) -> Int { Int(g_value_get_int(values + index + 1)) }
  func unsigned(_ index: Int) -> Int { Int(g_value_get_uint(values + index + 1)) }
  func pointer(_ index: Int) -> gpointer? { g_value_peek_pointer(values + index + 1) }

  /// Sets the signal's return value, which for input events says whether the event was handled.
  func reply(_ value: some PropertyValue) {
    if let returnValue { value.store(in: returnValue) }
  }
}

// Signals are named by strings only within this module. Other modules use the wrappers' `on…`
// methods.
extension Object {
  private typealias Callback = @MainActor (SignalArguments) -> Void

  /// Connects a handler until `owner` or this object is freed.
  func connect<Target: Owner>(
    _ signal: String, owner: Target,
    _ handler: @escaping @MainActor (Target, SignalArguments) -> Void
  ) {
    let closure = Self.makeClosure { [weak owner] arguments in
      if let owner { handler(owner, arguments) }
    }
    owner.lifetime.watch(closure)
    g_signal_connect_closure(raw, signal, closure, 0)
  }

  /// Connects a handler that needs none of the signal's arguments.
  func observe<Target: Owner>(
    _ signal: String, owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    connect(signal, owner: owner) { owner, _ in handler(owner) }
  }

  /// Connects a handler for as long as this object lives. It must capture no wrapper and no owner.
  func connectForLife(_ signal: String, _ handler: @escaping @MainActor (SignalArguments) -> Void) {
    g_signal_connect_closure(raw, signal, Self.makeClosure(handler), 0)
  }

  /// The closure's marshaller is given the arguments as `GValue`s, so it suits every signal.
  private static func makeClosure(_ callback: @escaping Callback) -> UnsafeMutablePointer<GClosure>?
  {
    let data = Retained<Callback>.pointer(to: callback)
    let closure = hb_closure_new(data)
    g_closure_add_finalize_notifier(closure, data) { data, _ in releaseRetained(data) }
    g_closure_set_marshal(closure) { closure, returnValue, _, values, _, _ in
      guard let values else { return }
      nonisolated(unsafe) let argumentValues = values
      nonisolated(unsafe) let returnValue = returnValue
      withCallbackData(hb_closure_data(closure), as: Callback.self) { callback in
        callback(SignalArguments(values: argumentValues, returnValue: returnValue))
      }
    }
    return closure
  }
}
