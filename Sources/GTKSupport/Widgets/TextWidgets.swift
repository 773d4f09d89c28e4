import CAdwaita
import HealthBeatWording

/// Shows plain text. Nothing in it is read as markup.
package final class Label: Widget {
  /// Where the text sits in a label that is wider than it. The raw values are GTK's `xalign`.
  package enum TextAlignment: Float {
    case start = 0
    case centre = 0.5
    case end = 1
  }

  override class var wrappedType: GType { gtk_label_get_type() }

  /// `styles` are CSS classes.
  package convenience init(
    _ text: String = "", styles: String..., alignment: TextAlignment = .start, wraps: Bool = false
  ) {
    self.init(new: gtk_label_new(text.safeForLayout()))
    gtk_label_set_xalign(opaque, alignment.rawValue)
    if wraps {
      gtk_label_set_wrap(opaque, true.gboolean)
      gtk_label_set_wrap_mode(opaque, PANGO_WRAP_WORD_CHAR)
    }
    for style in styles { setStyle(style) }
  }

  package var text: String {
    get { String(cString: gtk_label_get_text(opaque)) }
    set { if newValue != text { gtk_label_set_text(opaque, newValue.safeForLayout()) } }
  }

  /// Shows the text, or hides the label if the text is nil.
  package func show(_ text: String?) {
    self.text = text ?? ""
    isVisible = text != nil
  }

  package func ellipsizeInMiddle() { gtk_label_set_ellipsize(opaque, PANGO_ELLIPSIZE_MIDDLE) }

  package func centreLines() { gtk_label_set_justify(opaque, GTK_JUSTIFY_CENTER) }

  package func alignLinesToEnd() { gtk_label_set_justify(opaque, GTK_JUSTIFY_RIGHT) }

  /// Makes the label ask for more room for a long word, instead of breaking it.
  package func wrapAtSpacesOnly() { gtk_label_set_wrap_mode(opaque, PANGO_WRAP_WORD) }

  /// Makes the label end in "…" when its text does not fit.
  package func ellipsize() { gtk_label_set_ellipsize(opaque, PANGO_ELLIPSIZE_END) }

  /// The same, and the label asks for room for no more than about this many characters.
  package func ellipsize(after characterCount: Int) {
    ellipsize()
    gtk_label_set_max_width_chars(opaque, Int32(characterCount))
  }

  /// Makes a label that wraps end in "…" after this many lines.
  package func limit(toLines count: Int) {
    gtk_label_set_lines(opaque, Int32(count))
    ellipsize()
  }
}

/// A `GtkEntry`: one line of text to edit.
package final class TextField: Widget {
  override class var wrappedType: GType { gtk_entry_get_type() }

  package var text: String {
    get { self["text"] }
    set { if newValue != text { self["text"] = newValue } }
  }

  package var placeholder: String {
    get { self["placeholder-text"] }
    set { self["placeholder-text"] = newValue }
  }

  package func setLeastWidth(characters: Int) { self["width-chars"] = characters }

  package func focusAndSelectAll() {
    focus()
    gtk_editable_select_region(opaque, 0, -1)
  }

  /// Calls the handler when `text` changes, whether the user or the program changed it.
  package func onEdit<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("changed", owner: owner, handler)
  }

  /// Calls the handler when Enter is pressed in the field.
  package func onEnter<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("activate", owner: owner, handler)
  }
}

/// A `GtkTextView`: several lines of text to edit.
package final class TextArea: Widget {
  override class var wrappedType: GType { gtk_text_view_get_type() }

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
    buffer.connectForLife("insert-text") { arguments in
      let bytes = UnsafeRawBufferPointer(start: arguments.pointer(1), count: arguments.int(2))
      let safeText = String(decoding: bytes, as: UTF8.self).safeForLayout(.editing)
      guard !safeText.utf8.elementsEqual(bytes) else { return }
      let buffer = Object(borrowing: arguments.sender)
      g_signal_stop_emission_by_name(buffer.raw, "insert-text")
      let position = arguments.pointer(0)?.assumingMemoryBound(to: GtkTextIter.self)
      gtk_text_buffer_insert(buffer.pointer(), position, safeText, -1)
    }
  }

  /// Calls the handler when `text` changes, whether the user or the program changed it.
  package func onEdit<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    buffer.observe("changed", owner: owner, handler)
  }
}
