import CAdwaita
import HealthBeatWording

package final class DropDown: Widget {
  package init(name: String) {
    super.init(new: gtk_drop_down_new(nil, nil))
    for part in [self] + children.prefix(1) { part.setAccessibleName(name) }
    // On newer GTK the face can offer to take the focus again once it shows a choice.
    onChange(of: "selected-item") { [raw] in
      Widget(borrowing: raw).children.first?.nameStockControls()
    }
    children.first?.nameStockControls()
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package var selected: Int {
    get { Int(gtk_drop_down_get_selected(opaque)) }
    set { gtk_drop_down_set_selected(opaque, guint(newValue)) }
  }

  package func setChoices(_ titles: [String]) {
    let list = Object(taking: gpointer(gtk_string_list_new(nil)))
    for title in titles { gtk_string_list_append(list.opaque, title.safeForLayout()) }
    gtk_drop_down_set_model(opaque, list.opaque)
  }
}

package final class Calendar: Widget {
  /// Days since 1970.
  package var dayNumber: Int {
    get {
      let date = gtk_calendar_get_date(opaque)
      defer { g_date_time_unref(date) }
      let local = g_date_time_to_unix(date) + g_date_time_get_utc_offset(date) / 1_000_000
      return Int((Double(local) / 86_400).rounded(.down))
    }
    set {
      guard let date = g_date_time_new_from_unix_utc(gint64(newValue) * 86_400 + 43_200) else {
        return
      }
      hb_calendar_set_date(widget, date)
      g_date_time_unref(date)
    }
  }
}

package final class ProgressBar: Widget {
  package init(name: String) {
    super.init(new: gtk_progress_bar_new())
    setAccessibleName(name)
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package var fraction: Double {
    get { self["fraction"] }
    set { if newValue != fraction { self["fraction"] = newValue } }
  }
}
