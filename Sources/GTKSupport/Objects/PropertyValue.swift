import CAdwaita
import HealthBeatWording
import Platform

/// A Swift type that a GObject property can have. A C enumeration is read and written as an `Int`.
protocol PropertyValue {
  static var type: GType { get }
  init(_ value: UnsafePointer<GValue>)
  func store(in value: UnsafeMutablePointer<GValue>)
}

extension Bool: PropertyValue {
  static var type: GType { HB_TYPE_BOOLEAN }
  init(_ value: UnsafePointer<GValue>) { self = g_value_get_boolean(value) != 0 }
  func store(in value: UnsafeMutablePointer<GValue>) { g_value_set_boolean(value, gboolean) }

  var gboolean: Int32 { self ? 1 : 0 }
}

extension Int: PropertyValue {
  static var type: GType { HB_TYPE_INT }
  init(_ value: UnsafePointer<GValue>) { self.init(g_value_get_int(value)) }
  func store(in value: UnsafeMutablePointer<GValue>) {
    g_value_set_int(value, gint(clamping: self))
  }
}

extension String: PropertyValue {
  static var type: GType { HB_TYPE_STRING }
  init(_ value: UnsafePointer<GValue>) { self = String(borrowing: g_value_get_string(value)) ?? "" }

  /// Titles, subtitles and tooltips are all set as properties, and any may hold a user's text.
  func store(in value: UnsafeMutablePointer<GValue>) { g_value_set_string(value, safeForLayout()) }
}
