import CAdwaita

/// A `GListModel` that stores only its count. Its items are blank objects that are made on demand,
/// so a list of any length costs no memory. A row's position says what the row shows.
final class CountingModel: Object {
  override class var wrappedType: GType { countingModelType }

  convenience init() {
    self.init(taking: g_object_new_with_properties(countingModelType, 0, nil, nil))
  }

  var count: Int { Int(countField(of: raw).pointee) }

  /// Inserts or removes items at `position`, so that there are `newCount`.
  func resize(to newCount: Int, at position: Int) {
    guard newCount != count else { return }
    let position = min(position, count, newCount)
    let removed = max(0, count - newCount)
    let added = max(0, newCount - count)
    countField(of: raw).pointee = guint(newCount)
    g_list_model_items_changed(opaque, guint(position), guint(removed), guint(added))
  }
}

/// The model's only field, which comes directly after its `GObject` in memory.
private func countField(of model: gpointer) -> UnsafeMutablePointer<guint> {
  (model + MemoryLayout<GObject>.stride).assumingMemoryBound(to: guint.self)
}

private let countingModelType: GType = {
  let classSize = guint(MemoryLayout<GObjectClass>.stride)
  let instanceSize = guint(MemoryLayout<GObject>.stride + MemoryLayout<guint>.stride)
  let type = g_type_register_static_simple(
    HB_TYPE_OBJECT, "CountingModel", classSize, nil, instanceSize, nil, HB_TYPE_FLAG_NONE)
  var interface = GInterfaceInfo()
  interface.interface_init = { methods, _ in
    let methods = methods?.assumingMemoryBound(to: GListModelInterface.self)
    methods?.pointee.get_item_type = { _ in HB_TYPE_OBJECT }
    methods?.pointee.get_n_items = { model in
      gpointer(model).map { countField(of: $0).pointee } ?? 0
    }
    methods?.pointee.get_item = { model, position in
      guard position < g_list_model_get_n_items(model) else { return nil }
      return gpointer(g_object_new_with_properties(HB_TYPE_OBJECT, 0, nil, nil))
    }
  }
  g_type_add_interface_static(type, g_list_model_get_type(), &interface)
  return type
}()
