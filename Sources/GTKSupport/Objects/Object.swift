import CAdwaita
import Platform

/// Holds one reference to a GObject. Several wrappers may hold the same object.
@MainActor
package class Object {
  nonisolated(unsafe) let raw: gpointer

  /// The GObject type that this class wraps.
  class var wrappedType: GType { HB_TYPE_OBJECT }

  /// Wraps an object that someone else owns. A floating reference is left to that owner: newer GTK
  /// fills a list's row before it gives the row a parent, and sinking the reference would free it.
  required init(borrowing pointer: gpointer) { raw = g_object_ref(pointer) }

  /// Wraps an object whose reference was handed over to the caller.
  init(taking pointer: gpointer?) {
    guard let pointer else { preconditionFailure("GTK made no object") }
    raw = pointer
  }

  deinit { g_object_unref(raw) }

  /// Borrows an object, or returns nil for a null pointer.
  static func wrapping(_ pointer: UnsafeMutableRawPointer?) -> Self? {
    pointer.map { Self(borrowing: $0) }
  }

  /// The object, for C functions whose type has a public struct.
  func pointer<Struct>() -> UnsafeMutablePointer<Struct> {
    raw.assumingMemoryBound(to: Struct.self)
  }

  /// The object, for C functions whose type has no public struct.
  var opaque: OpaquePointer { OpaquePointer(raw) }

  /// The name of the object's own type, such as `GtkLabel`.
  var typeName: String { String(cString: g_type_name_from_instance(pointer())) }

  /// A GObject property. Other modules use the wrappers' typed properties instead.
  subscript<Value: PropertyValue>(property: String) -> Value {
    get {
      withGValue(of: Value.type) { value in
        g_object_get_property(pointer(), property, value)
        return Value(value)
      }
    }
    set {
      withGValue(of: Value.type) { value in
        newValue.store(in: value)
        g_object_set_property(pointer(), property, value)
      }
    }
  }

  /// Keeps a Swift value for as long as the GObject lives.
  func attach<Value>(_ value: Value, as key: String) {
    g_object_set_data_full(pointer(), key, Retained.pointer(to: value), releaseRetained)
  }

  /// Returns the value that `attach` was given for this key, which must be of the same type.
  func attached<Value>(_ key: String) -> Value? {
    g_object_get_data(pointer(), key).map(Retained<Value>.value)
  }

  private func withGValue<Result>(of type: GType, _ body: (UnsafeMutablePointer<GValue>) -> Result)
    -> Result
  {
    var value = GValue()
    g_value_init(&value, type)
    defer { g_value_unset(&value) }
    return body(&value)
  }
}
