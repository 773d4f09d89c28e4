import CAdwaita

/// The objects of one `.ui` file in data/resources.
@MainActor
package struct Interface {
  /// Where data/resources is within the program's GResource.
  nonisolated static let resourceFolder = "/health-beat"

  private let fileName: String
  private let builder: Object

  /// Builds the objects of `name.ui`.
  package init(_ name: String) {
    fileName = "\(name).ui"
    builder = Object(
      taking: gpointer(gtk_builder_new_from_resource("\(Self.resourceFolder)/\(fileName)")))
  }

  /// Returns the object with this id. If there is none, or its type is not the wrapper's, the
  /// program stops with a message that names the file and the id.
  package subscript<Wrapper: Object>(id: String) -> Wrapper {
    guard let object = Object.wrapping(gtk_builder_get_object(builder.opaque, id)) else {
      fatalError("\(fileName) has no object with the id “\(id)”")
    }
    guard g_type_check_instance_is_a(object.pointer(), Wrapper.wrappedType) != 0 else {
      let expected = String(cString: g_type_name(Wrapper.wrappedType))
      fatalError("“\(id)” in \(fileName) is a \(object.typeName), not a \(expected)")
    }
    return Wrapper(borrowing: object.raw)
  }
}
