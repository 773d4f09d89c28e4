import CAdwaita
import Synchronization

/// Counts the GObjects that are alive. GLib can do this itself, but only in a debugging build.
enum LiveGObjects {
  private typealias Constructor =
    @convention(c) (
      GType, guint, UnsafeMutablePointer<GObjectConstructParam>?
    ) -> UnsafeMutablePointer<GObject>?

  private static let counts = Mutex<[GType: Int]>([:])
  private nonisolated(unsafe) static var originalConstructor: Constructor?

  static var countsByType: [String: Int] {
    let named = counts.withLock { $0 }.map { ("GObject \(String(cString: g_type_name($0)))", $1) }
    return Dictionary(uniqueKeysWithValues: named)
  }

  /// Wraps the constructor that every class inherits from GObject. Call this before any other class
  /// is used, because a class copies its parent's methods when it is first used.
  static func startCounting() {
    let objectClass = g_type_class_ref(HB_TYPE_OBJECT).assumingMemoryBound(to: GObjectClass.self)
    originalConstructor = objectClass.pointee.constructor
    objectClass.pointee.constructor = { type, propertyCount, properties in
      let object = LiveGObjects.originalConstructor?(type, propertyCount, properties)
      LiveGObjects.add(1, to: type)
      // An object's data is destroyed when the object is finalized. Here the data is its type.
      g_object_set_data_full(object, "counted-type", gpointer(bitPattern: UInt(type))) { data in
        LiveGObjects.add(-1, to: GType(UInt(bitPattern: data)))
      }
      return object
    }
  }

  private static func add(_ change: Int, to type: GType) {
    counts.withLock { $0[type, default: 0] += change }
  }
}
