import CAdwaita

/// An object that handlers belong to.
///
/// Every function that takes a handler also takes its owner. The owner is held weakly and is passed
/// to the handler, which therefore never captures `self`. When the owner is freed, its handlers are
/// disconnected.
///
///     saveButton.onClick(owner: self) { $0.save() }
@MainActor
package protocol Owner: AnyObject, Sendable {
  /// Declare this as `let lifetime = Lifetime()`, and share it with no other object.
  var lifetime: Lifetime { get }
}

/// Ends when its owner is freed, and then undoes whatever was set up for that owner.
@MainActor
package final class Lifetime {
  /// GObject disconnects the signal handlers that this object watches when it is finalized.
  private let watcher = Object(taking: g_object_new_with_properties(HB_TYPE_OBJECT, 0, nil, nil))
  private var cleanUps: [@MainActor () -> Void] = []

  package init() {}

  deinit {
    let cleanUps = cleanUps
    MainActor.assumeIsolated {
      for cleanUp in cleanUps.reversed() { cleanUp() }
    }
  }

  /// Runs `cleanUp` when the owner is freed. It must not capture the owner.
  package func onEnd(_ cleanUp: @escaping @MainActor () -> Void) {
    cleanUps.append(cleanUp)
  }

  /// Disconnects a GObject signal handler when the owner is freed.
  func watch(_ closure: UnsafeMutablePointer<GClosure>?) {
    g_object_watch_closure(watcher.pointer(), closure)
  }
}
