/// Lets a Swift object tell others that something happened, as a GObject's signal does.
@MainActor
package final class Signal<Value> {
  private struct Connection {
    let id: Int
    let handler: @MainActor (Value) -> Void
  }

  private var connections: [Connection] = []
  private var nextID = 0

  package init() {}

  /// Calls `handler` for each value that is emitted, until `owner` is freed.
  package func connect<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, Value) -> Void
  ) {
    let id = nextID
    nextID += 1
    connections.append(
      Connection(id: id) { [weak owner] value in
        if let owner { handler(owner, value) }
      })
    owner.lifetime.onEnd { [weak self] in self?.connections.removeAll { $0.id == id } }
  }

  /// Calls the handlers in the order that they were connected.
  package func emit(_ value: Value) {
    for connection in connections { connection.handler(value) }
  }
}

extension Signal where Value == Void {
  package func connect<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    connect(owner: owner) { (owner: Target, _: Void) in handler(owner) }
  }

  package func emit() { emit(()) }
}
