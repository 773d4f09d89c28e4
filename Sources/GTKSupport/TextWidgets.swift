import CAdwaita
import HealthBeatWording

/// Plain text. Nothing in it is read as markup.
package final class Label: Widget {
  /// `styles` are CSS classes.
  package init(_ text: String = "", styles: String..., alignment: Float = 0, wraps: Bool = false) {
    super.init(new: gtk_label_new(text.safeForLayout()))
    gtk_label_set_xalign(opaque, alignment)
    if wraps {
      gtk_label_set_wrap(opaque, 1)
      gtk_label_set_wrap_mode(opaque, PANGO_WRAP_WORD_CHAR)
    }
    for style in styles { setStyle(style) }
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package var text: String {
    get { String(cString: gtk_label_get_text(opaque)) }
    set { if newValue != text { gtk_label_set_text(opaque, newValue.safeForLayout()) } }
  }

  /// Shows the text, or hides the label for none.
  package func show(_ text: String?) {
    self.text = text ?? ""
    isVisible = text != nil
  }

  package func centreLines() { gtk_label_set_justify(opaque, GTK_JUSTIFY_CENTER) }

  /// A word that is too long then asks for more room, and is not broken.
  package func wrapAtSpacesOnly() { gtk_label_set_wrap_mode(opaque, PANGO_WRAP_WORD) }

  package func shortenWhenTight() { gtk_label_set_ellipsize(opaque, PANGO_ELLIPSIZE_END) }
}

/// A `GtkEntry`.
package final class TextField: Widget {
  package var text: String {
    get { self["text"] }
    set { if newValue != text { self["text"] = newValue } }
  }

  package func focusAndSelect() {
    focus()
    gtk_editable_select_region(opaque, 0, -1)
  }

  /// When the focus leaves the field.
  package func onLeave(_ handler: @escaping @MainActor () -> Void) {
    add(Object(taking: gpointer(gtk_event_controller_focus_new()))).on("leave", handler)
  }
}

/// A `GtkTextView`.
package final class TextArea: Widget {
  private var buffer: Object { Object(borrowing: gtk_text_view_get_buffer(pointer())) }

  package var text: String {
    get { buffer["text"] }
    set {
      guard newValue != text else { return }
      gtk_text_buffer_set_text(buffer.pointer(), newValue.safeForLayout(.editing), -1)
    }
  }

  /// Makes whatever is pasted or dropped from now on safe to lay out, as setting `text` does.
  package func keepInsertedTextSafe() {
    buffer.on("insert-text") { [buffer = buffer.raw] (arguments: SignalArguments) in
      let bytes = UnsafeRawBufferPointer(start: arguments.pointer(1), count: arguments.int(2))
      let safeText = String(decoding: bytes, as: UTF8.self).safeForLayout(.editing)
      guard !safeText.utf8.elementsEqual(bytes) else { return }
      g_signal_stop_emission_by_name(buffer, "insert-text")
      let position = arguments.pointer(0)?.assumingMemoryBound(to: GtkTextIter.self)
      gtk_text_buffer_insert(
        buffer.assumingMemoryBound(to: GtkTextBuffer.self), position, safeText, -1)
    }
  }

  package func onEdit(_ handler: @escaping @MainActor () -> Void) { buffer.on("changed", handler) }
}
