import CGLib

/// Keeps a Swift value alive while C code has a pointer to it, as the data of a callback.
package final class Retained<Value> {
  private let value: Value

  private init(_ value: Value) { self.value = value }

  /// Returns a pointer that keeps the value alive until it is passed to `releaseRetained`.
  package static func pointer(to value: Value) -> gpointer {
    Unmanaged.passRetained(Retained(value)).toOpaque()
  }

  /// Returns the value behind a pointer that `pointer(to:)` made, without releasing it.
  package static func value(at pointer: gpointer?) -> Value {
    guard let pointer else { preconditionFailure("A callback lost its data") }
    return Unmanaged<Retained>.fromOpaque(pointer).takeUnretainedValue().value
  }
}

/// Releases a pointer that `Retained.pointer(to:)` made. Pass it to GLib as the destroy notifier.
package let releaseRetained: @Sendable @convention(c) (gpointer?) -> Void = { pointer in
  if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
}
