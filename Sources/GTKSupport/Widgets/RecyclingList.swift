import CAdwaita
import HealthBeatWording

package final class ListView: Widget {
  override class var wrappedType: GType { gtk_list_view_get_type() }
}

/// Fills a `ListView` with a number of rows. Only the rows near the screen have widgets, and those
/// are reused as the list scrolls. A `Cell` holds one row's widgets.
@MainActor
package final class RecyclingList<Cell: AnyObject>: Owner {
  /// A cell, with the position in the list that it is filling now.
  @MainActor
  package struct Slot {
    fileprivate let listItem: Object
    package let cell: Cell

    package var position: Int { Int(gtk_list_item_get_position(listItem.opaque)) }

    /// The widget that the list puts around the cell's. It is the one that takes the focus.
    package var rowWidget: Widget? {
      Widget.wrapping(gtk_list_item_get_child(listItem.opaque))?.parent
    }

    package func show(_ child: Widget?, isActivatable: Bool) {
      gtk_list_item_set_child(listItem.opaque, child?.widget)
      gtk_list_item_set_activatable(listItem.opaque, isActivatable.gboolean)
    }

    /// Call this only while the slot shows a widget.
    package func setAccessibleName(_ name: String) {
      hb_name_list_item(listItem.opaque, name.safeForLayout())
    }
  }

  package let lifetime = Lifetime()
  package let view: ListView
  /// Emitted when a slot has been given a position, and must be filled.
  package let slotBound = Signal<Slot>()
  /// Emitted when a slot has lost its position.
  package let slotUnbound = Signal<Slot>()

  private let makeCell: @MainActor () -> Cell
  private let model = CountingModel()
  private var slotsByListItem: [gpointer: Slot] = [:]

  package init(_ view: ListView, makeCell: @escaping @MainActor () -> Cell) {
    self.view = view
    self.makeCell = makeCell
    let factory = Object(taking: gpointer(gtk_signal_list_item_factory_new()))
    factory.connect("bind", owner: self) { list, arguments in
      if let listItem = Object.wrapping(arguments.pointer(0)) { list.bind(listItem) }
    }
    factory.connect("unbind", owner: self) { list, arguments in
      if let listItem = Object.wrapping(arguments.pointer(0)) { list.unbind(listItem) }
    }
    gtk_list_view_set_factory(view.opaque, factory.opaque)
    let selection = Object(
      taking: gpointer(gtk_no_selection_new(OpaquePointer(g_object_ref(model.raw)))))
    gtk_list_view_set_model(view.opaque, selection.opaque)
    // GTK selects each row that comes under the pointer, and lets go of the one before. When a jump
    // causes that, GTK frees a row that it is still laying out, and crashes. Making the rows
    // unselectable would not do, as in GTK 4.8 they could then not take the focus.
    gtk_widget_action_set_enabled(view.widget, "list.select-item", false.gboolean)
  }

  package var count: Int { model.count }

  /// The slots that are in the list now. This leaves out a removed row that still has the focus,
  /// which newer GTK keeps bound.
  package var slots: [Slot] {
    slotsByListItem.values.filter { $0.position < count && $0.rowWidget?.isInWindow != false }
  }

  /// Inserts or removes rows at `position`. The rows before and after them keep their widgets.
  package func resize(to newCount: Int, at position: Int) {
    model.resize(to: newCount, at: position)
  }

  package func scroll(to position: Int) {
    guard position < count else { return }
    gtk_widget_activate_action_variant(
      view.widget, "list.scroll-to-item", g_variant_new_uint32(guint32(position)))
  }

  /// Returns nil if the row is too far from the screen to have widgets.
  package func slot(at position: Int) -> Slot? { slots.first { $0.position == position } }

  /// Calls the handler when a row is clicked, or Enter is pressed on it.
  package func onActivate<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, _ position: Int) -> Void
  ) {
    view.connect("activate", owner: owner) { owner, arguments in
      handler(owner, arguments.unsigned(0))
    }
  }

  private func bind(_ listItem: Object) {
    let cellKey = "cell"
    let reusedCell: Cell? = listItem.attached(cellKey)
    let slot = Slot(listItem: listItem, cell: reusedCell ?? makeCell())
    if reusedCell == nil { listItem.attach(slot.cell, as: cellKey) }
    slotsByListItem[listItem.raw] = slot
    slotBound.emit(slot)
  }

  private func unbind(_ listItem: Object) {
    if let slot = slotsByListItem.removeValue(forKey: listItem.raw) { slotUnbound.emit(slot) }
  }
}
