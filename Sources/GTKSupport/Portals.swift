import CAdwaita
import Platform

// What leaves the window: files, the clipboard and the printer. In a sandbox GTK sends these
// through the desktop's portals.
extension Widget {
  package enum FileChoice {
    case files, file, folder
    case newFile(name: String)
  }

  private typealias Chosen = @MainActor ([String]) -> Void

  /// The handler is not called on Cancel.
  package func choose(
    _ choice: FileChoice, title: String, then handler: @escaping @MainActor ([String]) -> Void
  ) {
    let (kind, name): (HbChoice, String?) =
      switch choice {
      case .files: (HB_CHOOSE_FILES, nil)
      case .file: (HB_CHOOSE_FILE, nil)
      case .folder: (HB_CHOOSE_FOLDER, nil)
      case .newFile(let name): (HB_CHOOSE_NEW_FILE, name)
      }
    hb_choose(
      widget, kind, title, name,
      { files, data in
        let paths = (0..<(files.map(g_list_model_get_n_items) ?? 0)).map { index in
          let file = g_list_model_get_item(files, index)
          defer { g_object_unref(file) }
          return path(ofFile: file)
        }
        if !paths.isEmpty { entering(data, as: Chosen.self) { $0(paths) } }
        releaseRetained(data)
      }, Retained<Chosen>.pointer(to: handler))
  }

  package func copyToClipboard(png: [UInt8]) {
    let bytes = g_bytes_new(png, gsize(png.count))
    defer { g_bytes_unref(bytes) }
    let content = Object(taking: gdk_content_provider_new_for_bytes("image/png", bytes))
    gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), content.pointer())
  }
}

extension Window {
  /// Shows the print dialog. `prepare` gets the paper's size in points and returns the number of
  /// pages; `draw` borrows a Cairo context for each.
  package func print(
    title: String, prepare: @escaping @MainActor (_ width: Double, _ height: Double) -> Int,
    draw: @escaping @MainActor (_ page: Int, _ cairo: OpaquePointer?) -> Void
  ) throws(Failure) {
    let job = Object(taking: gtk_print_operation_new())
    (job["job-name"], job["use-full-page"], job["embed-page-setup"]) = (title, true, true)
    gtk_print_operation_set_unit(job.pointer(), GTK_UNIT_POINTS)
    job.on("begin-print") { [raw = job.raw] arguments in
      let context = OpaquePointer(arguments.pointer(0))
      Object(borrowing: raw)["n-pages"] = prepare(
        gtk_print_context_get_width(context), gtk_print_context_get_height(context))
    }
    job.on("draw-page") {
      draw($0.int(1), gtk_print_context_get_cairo_context(OpaquePointer($0.pointer(0))))
    }
    var error: UnsafeMutablePointer<GError>?
    let result = gtk_print_operation_run(
      job.pointer(), GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, pointer(), &error)
    if result == GTK_PRINT_OPERATION_RESULT_ERROR { throw Failure(taking: error) }
  }
}
