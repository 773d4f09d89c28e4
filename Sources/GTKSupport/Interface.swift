import CAdwaita

/// The objects of one `.ui` file in data/resources.
@MainActor
package struct Interface {
  static let resourceFolder = "/health-beat"

  private let builder: Object

  package init(_ name: String) {
    builder = Object(
      taking: gpointer(gtk_builder_new_from_resource("\(Self.resourceFolder)/\(name).ui")))
  }

  package subscript<Wrapper: Object>(id: String) -> Wrapper {
    guard let object = Wrapper.wrapping(gtk_builder_get_object(builder.opaque, id)) else {
      preconditionFailure("The interface has no \(id)")
    }
    return object
  }

  package func widget(_ id: String) -> Widget { self[id] }
  package func label(_ id: String) -> Label { self[id] }
  package func button(_ id: String) -> Button { self[id] }
}
