import CAdwaita
import HealthBeatWording
import Platform

extension Widget {
  /// Sets whether the pointer, the keyboard and a screen reader can reach the widget. Its look does
  /// not change.
  package func setReachable(_ isReachable: Bool) {
    gtk_widget_set_can_focus(widget, isReachable.gboolean)
    receivesPointer = isReachable
    hb_set_accessibly_hidden(widget, (!isReachable).gboolean)
  }

  package func setAccessibleName(_ name: String) {
    // Otherwise a button's own label would be read out in place of the name, or along with it.
    gtk_accessible_reset_relation(opaque, GTK_ACCESSIBLE_RELATION_LABELLED_BY)
    hb_set_accessible_text(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name.safeForLayout())
  }

  package func useTooltipAsAccessibleName() { setAccessibleName(tooltip) }

  package func setAccessibleDescription(_ text: String) {
    hb_set_accessible_text(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text.safeForLayout())
  }

  /// Marks a field's content as wrong, both to the eye and to a screen reader.
  package func setInvalid(_ isInvalid: Bool) {
    setStyle("error", isInvalid)
    hb_set_accessibly_invalid(widget, isInvalid.gboolean)
  }

  /// Has a screen reader speak the message.
  package func announce(_ message: String) { hb_announce(widget, message.safeForLayout()) }

  /// Gives accessible names to the controls that GTK and libadwaita create inside this widget.
  /// Their older releases leave those to be read out as "GtkImage" and the like.
  package func nameBuiltInControls() {
    switch (typeName, parent?.typeName) {
    case ("GtkModelButton", _):
      setAccessibleName(self["text"])
    case ("GtkScrollbar", _):
      setAccessibleName(tr("Scroll"))
    case ("AdwViewSwitcher", _):
      setAccessibleName(tr("Pages"))
    case ("GtkButton", "AdwToastWidget"):
      let title: String = self["label"]
      setAccessibleName(title.isEmpty ? tr("Close") : title)
    case ("GtkCalendar", _):
      let arrows = children.flatMap(\.children).filter { $0.typeName == "GtkButton" }
      let names = [tr("Previous Month"), tr("Next Month"), tr("Previous Year"), tr("Next Year")]
      for (arrow, name) in zip(arrows, names) { arrow.setAccessibleName(name) }
    case ("AdwEntryRow", _):
      EntryRow(borrowing: raw).nameEditor()
    case ("AdwComboRow", _):
      ComboRow(borrowing: raw).describeChoice()
    case ("AdwExpanderRow", _):
      setAccessibleName(self["title"])
      for child in children { child.nameBuiltInControls() }
    case ("GtkLabel", "GtkListBoxRow"):
      parent?.setAccessibleName(self["label"])
    case ("GtkListView", _):
      break  // A list names its own rows.
    case ("GtkScrolledWindow", "GtkPopoverContent"), ("GtkScrolledWindow", "AdwStatusPage"),
      ("GtkListItemWidget", "GtkStack"), ("GtkListBox", _):
      // These two scrollers, the item shown on a drop-down's button, and the box around a list's
      // rows would be useless Tab stops.
      self["focusable"] = false
      fallthrough
    default:
      for child in children { child.nameBuiltInControls() }
    }
  }
}
