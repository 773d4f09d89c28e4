import CAdwaita
import Platform

extension Window {
  /// Shows the print dialog, and returns when printing is over. `paginate` is given the paper's
  /// size in points and returns the number of pages. `draw` is lent a Cairo context for each page.
  package func print(
    title: String, paginate: @escaping @MainActor (_ width: Double, _ height: Double) -> Int,
    draw: @escaping @MainActor (_ page: Int, _ cairo: OpaquePointer?) -> Void
  ) throws(Failure) {
    let operation = Object(taking: gtk_print_operation_new())
    operation["job-name"] = title
    operation["use-full-page"] = true
    operation["embed-page-setup"] = true
    gtk_print_operation_set_unit(operation.pointer(), GTK_UNIT_POINTS)
    operation.connectForLife("begin-print") { arguments in
      let context = OpaquePointer(arguments.pointer(0))
      let width = gtk_print_context_get_width(context)
      let height = gtk_print_context_get_height(context)
      Object(borrowing: arguments.sender)["n-pages"] = paginate(width, height)
    }
    operation.connectForLife("draw-page") { arguments in
      let context = OpaquePointer(arguments.pointer(0))
      draw(arguments.int(1), gtk_print_context_get_cairo_context(context))
    }
    var error: UnsafeMutablePointer<GError>?
    let result = gtk_print_operation_run(
      operation.pointer(), GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, pointer(), &error)
    if result == GTK_PRINT_OPERATION_RESULT_ERROR { throw Failure(taking: error) }
  }
}
