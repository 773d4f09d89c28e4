/// Finds Swift objects by following stored properties, and later tells which are still alive.
struct LiveSwiftObjects {
  private struct WeakReference {
    weak var object: AnyObject?
  }

  /// Objects of other modules are tracked but not looked into, as other threads may be using them.
  private static let mainThreadModules = ["HealthBeatApp.", "GTKSupport."]

  /// Held strongly, so that no other object can take the address of one.
  private let ignored: [ObjectIdentifier: AnyObject]
  private var tracked: [WeakReference] = []

  /// The objects that can be reached from `root` now will never be counted.
  init(ignoringThoseOf root: AnyObject) { ignored = Self.objects(reachableFrom: root) }

  var countsByType: [String: Int] {
    let names = tracked.compactMap(\.object).map { "Swift \(type(of: $0))" }
    return Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
  }

  mutating func track(reachableFrom root: AnyObject) {
    tracked.removeAll { $0.object == nil }
    let known = Set(tracked.compactMap(\.object).map(ObjectIdentifier.init))
    for (id, object) in Self.objects(reachableFrom: root) {
      if ignored[id] == nil, !known.contains(id) { tracked.append(WeakReference(object: object)) }
    }
  }

  private static func objects(reachableFrom root: AnyObject) -> [ObjectIdentifier: AnyObject] {
    var found: [ObjectIdentifier: AnyObject] = [:]
    var pending: [Any] = [root]
    while let value = pending.popLast() {
      if type(of: value) is AnyClass {
        let object = value as AnyObject
        let isNew = found.updateValue(object, forKey: ObjectIdentifier(object)) == nil
        let typeName = String(reflecting: type(of: value))
        guard isNew, mainThreadModules.contains(where: typeName.hasPrefix) else { continue }
      }
      pending += Mirror(reflecting: value).children.map(\.value)
    }
    return found
  }
}
