import CAdwaita
import Platform

extension Widget {
  /// Names the controls within that GTK and libadwaita make themselves. The older releases leave
  /// them to be read out as "GtkImage" and the like.
  package func nameStockControls() {
    switch (typeName, parent?.typeName) {
    case ("GtkModelButton", _): setAccessibleName((self["text"] as String).filter { $0 != "_" })
    case ("GtkScrollbar", _): setAccessibleName(tr("Scroll"))
    case ("AdwViewSwitcher", _): setAccessibleName(tr("Pages"))
    case ("GtkButton", "AdwToastWidget"):
      let title: String = self["label"]
      setAccessibleName(title.isEmpty ? tr("Close") : title)
    case ("GtkCalendar", _):
      let arrows = children.flatMap(\.children).filter { $0.typeName == "GtkButton" }
      for (arrow, name) in zip(
        arrows, [tr("Previous Month"), tr("Next Month"), tr("Previous Year"), tr("Next Year")])
      {
        arrow.setAccessibleName(name)
      }
    case ("GtkListView", _): break
    case ("GtkScrolledWindow", "GtkPopoverContent"), ("GtkScrolledWindow", "AdwStatusPage"),
      ("GtkListItemWidget", "GtkStack"):
      // These frames, and a drop-down's face, offer to take the focus and have no use for it.
      self["focusable"] = false
      fallthrough
    default: for child in children { child.nameStockControls() }
    }
  }

  private var typeName: String { String(cString: g_type_name_from_instance(pointer())) }
}
