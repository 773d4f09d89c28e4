import CAdwaita

/// Lines widgets up in rows and columns, which count from 0.
package final class Grid: Widget {
  override class var wrappedType: GType { gtk_grid_get_type() }

  package func attach(_ child: Widget, column: Int, row: Int, columnCount: Int = 1) {
    gtk_grid_attach(pointer(), child.widget, Int32(column), Int32(row), Int32(columnCount), 1)
  }

  package func remove(_ child: Widget) { gtk_grid_remove(pointer(), child.widget) }
}
