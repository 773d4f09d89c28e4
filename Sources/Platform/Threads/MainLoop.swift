import CGLib

/// Runs a closure soon on the main thread. Any thread may call this. Use it in place of a Swift
/// task, because tasks never run while GLib's main loop has the main thread.
package func onMainLoop(_ body: @escaping @MainActor () -> Void) {
  typealias RetainedBody = Retained<@MainActor () -> Void>
  let runOnce: GSourceFunc = { pointer in
    MainActor.assumeIsolated(RetainedBody.value(at: pointer))
    return 0  // G_SOURCE_REMOVE
  }
  g_idle_add_full(G_PRIORITY_DEFAULT, runOnce, RetainedBody.pointer(to: body), releaseRetained)
}

/// Runs the main loop until the work that `start` begins has passed its result to the closure that
/// it is given. It is for a command, which has no main loop of its own.
@MainActor
package func waitOnMainLoop<Value>(
  _ start: (_ finish: @escaping @MainActor (Value) -> Void) -> Void
) -> Value {
  var result: Value?
  start { result = $0 }
  while true {
    if let result { return result }
    g_main_context_iteration(nil, 1)
  }
}
