import CAdwaita

extension Widget {
  package func copyToClipboard(png: [UInt8]) {
    let bytes = g_bytes_new(png, gsize(png.count))
    defer { g_bytes_unref(bytes) }
    let content = Object(taking: gdk_content_provider_new_for_bytes("image/png", bytes))
    gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), content.pointer())
  }
}
