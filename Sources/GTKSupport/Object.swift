import CAdwaita
import HealthBeatWording
import Platform

/// Holds one reference to a GObject. Several wrappers may hold the same object.
@MainActor
package class Object {
  nonisolated(unsafe) let raw: gpointer

  /// For an object that someone else owns, or for a new widget, whose reference is floating.
  required init(borrowing pointer: gpointer) { raw = g_object_ref_sink(pointer) }

  /// For an object whose reference was handed to us.
  init(taking pointer: gpointer?) {
    guard let pointer else { preconditionFailure("GTK made no object") }
    raw = pointer
  }

  deinit { g_object_unref(raw) }

  static func wrapping(_ pointer: UnsafeMutableRawPointer?) -> Self? {
    pointer.map { Self(borrowing: $0) }
  }

  /// Swift imports the C types that have a public struct as typed pointers, and the rest as opaque.
  func pointer<Struct>() -> UnsafeMutablePointer<Struct> {
    raw.assumingMemoryBound(to: Struct.self)
  }
  var opaque: OpaquePointer { OpaquePointer(raw) }

  package subscript<Value: PropertyValue>(property: String) -> Value {
    get {
      withValue(of: Value.type) { value in
        g_object_get_property(pointer(), property, value)
        return Value(value)
      }
    }
    set {
      withValue(of: Value.type) { value in
        newValue.store(in: value)
        g_object_set_property(pointer(), property, value)
      }
    }
  }

  package func set(_ property: String, to object: Object?) {
    guard
      let spec = g_object_class_find_property(
        raw.load(as: UnsafeMutablePointer<GObjectClass>.self), property)
    else { preconditionFailure("No property \(property)") }
    withValue(of: spec.pointee.value_type) { value in
      g_value_set_object(value, object?.raw)
      g_object_set_property(pointer(), property, value)
    }
  }

  /// Keeps a Swift value for as long as the object lives.
  func attach<Value>(_ value: Value, as key: String) {
    g_object_set_data_full(pointer(), key, Retained.pointer(to: value), releaseRetained)
  }

  func attached<Value>(_ key: String) -> Value? {
    g_object_get_data(pointer(), key).map(Retained<Value>.value)
  }

  private func withValue<Result>(of type: GType, _ body: (UnsafeMutablePointer<GValue>) -> Result)
    -> Result
  {
    var value = GValue()
    g_value_init(&value, type)
    defer { g_value_unset(&value) }
    return body(&value)
  }
}

/// A Swift type that a property can have. Enumerations pass as `Int`.
package protocol PropertyValue {
  static var type: GType { get }
  init(_ value: UnsafePointer<GValue>)
  func store(in value: UnsafeMutablePointer<GValue>)
}

extension Bool: PropertyValue {
  package static var type: GType { HB_TYPE_BOOLEAN }
  package init(_ value: UnsafePointer<GValue>) { self = g_value_get_boolean(value) != 0 }
  package func store(in value: UnsafeMutablePointer<GValue>) {
    g_value_set_boolean(value, gboolean)
  }

  var gboolean: Int32 { self ? 1 : 0 }
}

extension Int: PropertyValue {
  package static var type: GType { HB_TYPE_INT }
  package init(_ value: UnsafePointer<GValue>) { self.init(g_value_get_int(value)) }
  package func store(in value: UnsafeMutablePointer<GValue>) {
    g_value_set_int(value, gint(clamping: self))
  }
}

extension Double: PropertyValue {
  package static var type: GType { HB_TYPE_DOUBLE }
  package init(_ value: UnsafePointer<GValue>) { self = g_value_get_double(value) }
  package func store(in value: UnsafeMutablePointer<GValue>) { g_value_set_double(value, self) }
}

extension String: PropertyValue {
  package static var type: GType { HB_TYPE_STRING }
  package init(_ value: UnsafePointer<GValue>) {
    self = String(borrowing: g_value_get_string(value)) ?? ""
  }
  /// Titles, subtitles and tooltips are all set as properties, and any may hold a user's text.
  package func store(in value: UnsafeMutablePointer<GValue>) {
    g_value_set_string(value, safeForLayout())
  }
}
