import CAdwaita
import Platform

/// A signal's arguments, counted from 0 after the sender. GLib checks the type of each read.
@MainActor
struct SignalArguments {
  fileprivate let values: UnsafePointer<GValue>

  func double(_ index: Int) -> Double { g_value_get_double(values + index + 1) }
  func int(_ index: Int) -> Int { Int(g_value_get_int(values + index + 1)) }
  func unsigned(_ index: Int) -> Int { Int(g_value_get_uint(values + index + 1)) }
  func pointer(_ index: Int) -> gpointer? { g_value_peek_pointer(values + index + 1) }
}

// A handler lives as long as its object. One that refers to the object's owner does so unowned.
extension Object {
  private typealias Handler = Retained<@MainActor (SignalArguments) -> Bool>

  package func on(_ signal: String, _ handler: @escaping @MainActor () -> Void) {
    on(signal) { (_: SignalArguments) in handler() }
  }

  package func onChange(of property: String, _ handler: @escaping @MainActor () -> Void) {
    on("notify::\(property)", handler)
  }

  func on(_ signal: String, _ handler: @escaping @MainActor (SignalArguments) -> Void) {
    handle(signal) {
      handler($0)
      return false
    }
  }

  /// For a signal that asks whether it was handled. One marshaller serves every C signature.
  func handle(_ signal: String, _ handler: @escaping @MainActor (SignalArguments) -> Bool) {
    let data = Handler.pointer(to: handler)
    let closure = hb_closure_new(data)
    g_closure_add_finalize_notifier(closure, data) { data, _ in releaseRetained(data) }
    g_closure_set_marshal(closure) { closure, result, _, values, _, _ in
      guard let values else { return }
      nonisolated(unsafe) let (data, arguments) = (hb_closure_data(closure), values)
      let isHandled = MainActor.assumeIsolated {
        Handler.value(at: data)(SignalArguments(values: arguments))
      }
      if let result, result.pointee.g_type == HB_TYPE_BOOLEAN { isHandled.store(in: result) }
    }
    g_signal_connect_closure(raw, signal, closure, 0)
  }
}

/// Enters a C callback that GTK makes on the main thread, with the value that was retained for it.
func entering<Value, Result: Sendable>(
  _ data: gpointer?, as _: Value.Type, _ body: @MainActor (Value) -> Result
) -> Result {
  nonisolated(unsafe) let data = data
  return MainActor.assumeIsolated { body(Retained<Value>.value(at: data)) }
}

/// Calls back once, after a delay. Starting it again forgets the earlier call.
@MainActor
package final class Timer {
  private var source: guint = 0

  package init() {}

  package var isRunning: Bool { source != 0 }

  /// It gives way to input and drawing, so that 0 seconds means "when idle".
  package func start(seconds: Double, _ body: @escaping @MainActor () -> Void) {
    stop()
    let fire: @MainActor () -> Void = { [weak self] in
      guard let self else { return }
      source = 0
      body()
    }
    source = g_timeout_add_full(
      G_PRIORITY_DEFAULT_IDLE, guint(seconds * 1000),
      { data in
        entering(data, as: (@MainActor () -> Void).self) { $0() }
        return 0
      }, Retained.pointer(to: fire), releaseRetained)
  }

  package func stop() {
    if source != 0 { g_source_remove(source) }
    source = 0
  }
}
