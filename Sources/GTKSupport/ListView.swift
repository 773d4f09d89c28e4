import CAdwaita
import HealthBeatWording

/// A `GtkListView` over a count. Only the rows near the screen have widgets, which are recycled.
@MainActor
package final class RecyclingList<Cell: AnyObject> {
  /// A place in the list that a cell fills.
  @MainActor
  package struct Slot {
    fileprivate let item: Object
    package let cell: Cell

    package var position: Int { Int(gtk_list_item_get_position(item.opaque)) }

    /// The list's own widget around the cell, which takes the focus.
    package var row: Widget? { Widget.wrapping(gtk_list_item_get_child(item.opaque))?.parent }

    /// For a slot that shows something.
    package func setAccessibleName(_ name: String) {
      hb_name_list_item(item.opaque, name.safeForLayout())
    }

    package func show(_ child: Widget?, isActivatable: Bool) {
      gtk_list_item_set_child(item.opaque, child?.widget)
      gtk_list_item_set_activatable(item.opaque, isActivatable.gboolean)
    }
  }

  package let view: Widget
  private let model = Object(taking: g_object_new_with_properties(countingModelType, 0, nil, nil))
  private var bound: [gpointer: Slot] = [:]

  package init(
    _ view: Widget, makeCell: @escaping @MainActor () -> Cell,
    fill: @escaping @MainActor (Slot) -> Void,
    clear: @escaping @MainActor (Slot) -> Void
  ) {
    self.view = view
    let factory = Object(taking: gpointer(gtk_signal_list_item_factory_new()))
    factory.on("bind") { [weak self] arguments in
      guard let item = Object.wrapping(arguments.pointer(0)) else { return }
      let known: Cell? = item.attached("cell")
      let slot = Slot(item: item, cell: known ?? makeCell())
      if known == nil { item.attach(slot.cell, as: "cell") }
      self?.bound[item.raw] = slot
      fill(slot)
    }
    factory.on("unbind") { [weak self] arguments in
      if let slot = arguments.pointer(0).flatMap({ self?.bound.removeValue(forKey: $0) }) {
        clear(slot)
      }
    }
    view.set("factory", to: factory)
    view.set(
      "model",
      to: Object(taking: gpointer(gtk_no_selection_new(OpaquePointer(g_object_ref(model.raw))))))
  }

  package var count: Int { Int(rowCount(of: model.raw).pointee) }

  /// The slots that have a row now. Newer GTK keeps a removed row bound while it has the focus.
  package var slots: [Slot] {
    bound.values.filter { $0.position < count && $0.row?.isInWindow != false }
  }

  /// Rows come or go at `position`, so that those before and after keep their widgets.
  package func resize(to newCount: Int, at position: Int) {
    let change = newCount - count
    guard change != 0 else { return }
    let position = min(position, count, newCount)
    rowCount(of: model.raw).pointee = guint(newCount)
    g_list_model_items_changed(
      model.opaque, guint(position), guint(max(0, -change)), guint(max(0, change)))
  }

  package func scroll(to position: Int) {
    guard position < count else { return }
    gtk_widget_activate_action_variant(
      view.widget, "list.scroll-to-item", g_variant_new_uint32(guint32(position)))
  }

  package func onActivate(_ handler: @escaping @MainActor (Int) -> Void) {
    view.on("activate") { handler($0.unsigned(0)) }
  }
}

/// The model's one field, which follows its `GObject`.
private func rowCount(of model: gpointer) -> UnsafeMutablePointer<guint> {
  (model + MemoryLayout<GObject>.stride).assumingMemoryBound(to: guint.self)
}

/// A `GListModel` of blank objects that are made on demand. A row's position says what it shows.
private let countingModelType: GType = {
  let type = g_type_register_static_simple(
    HB_TYPE_OBJECT, "CountingModel", guint(MemoryLayout<GObjectClass>.stride), nil,
    guint(MemoryLayout<GObject>.stride + MemoryLayout<guint>.stride), nil, HB_TYPE_FLAG_NONE)
  var interface = GInterfaceInfo()
  interface.interface_init = { table, _ in
    let table = table?.assumingMemoryBound(to: GListModelInterface.self)
    table?.pointee.get_item_type = { _ in HB_TYPE_OBJECT }
    table?.pointee.get_n_items = { model in gpointer(model).map { rowCount(of: $0).pointee } ?? 0 }
    table?.pointee.get_item = { model, position in
      guard position < g_list_model_get_n_items(model) else { return nil }
      return gpointer(g_object_new_with_properties(HB_TYPE_OBJECT, 0, nil, nil))
    }
  }
  g_type_add_interface_static(type, g_list_model_get_type(), &interface)
  return type
}()
