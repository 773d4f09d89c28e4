import CAdwaita
import HealthBeatWording

package final class DropDown: Widget {
  override class var wrappedType: GType { gtk_drop_down_get_type() }

  package convenience init(accessibleName: String) {
    self.init(new: gtk_drop_down_new(nil, nil))
    setAccessibleName(accessibleName)
    button?.setAccessibleName(accessibleName)
    button?.nameBuiltInControls()
    // On newer GTK, the item shown on the button becomes a Tab stop again with each new choice.
    connectForLife("notify::selected-item") { arguments in
      DropDown(borrowing: arguments.sender).button?.nameBuiltInControls()
    }
  }

  private var button: Widget? { children.first }

  package var selectedIndex: Int {
    get { Int(gtk_drop_down_get_selected(opaque)) }
    set { gtk_drop_down_set_selected(opaque, guint(newValue)) }
  }

  package func setChoices(_ titles: [String]) {
    let list = Object(taking: gpointer(gtk_string_list_new(nil)))
    for title in titles { gtk_string_list_append(list.opaque, title.safeForLayout()) }
    gtk_drop_down_set_model(opaque, list.opaque)
  }

  /// Calls the handler when `selectedIndex` changes, whether the user or the program changed it.
  package func onSelect<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("notify::selected", owner: owner, handler)
  }
}

package final class Calendar: Widget {
  private static let secondsPerDay: gint64 = 86_400

  override class var wrappedType: GType { gtk_calendar_get_type() }

  /// The selected day, counted from 1 January 1970.
  package var dayNumber: Int {
    get {
      let date = gtk_calendar_get_date(opaque)
      defer { g_date_time_unref(date) }
      let offsetSeconds = g_date_time_get_utc_offset(date) / gint64(G_USEC_PER_SEC)
      let localSeconds = g_date_time_to_unix(date) + offsetSeconds
      return Int((Double(localSeconds) / Double(Self.secondsPerDay)).rounded(.down))
    }
    set {
      let noon = gint64(newValue) * Self.secondsPerDay + Self.secondsPerDay / 2
      guard let date = g_date_time_new_from_unix_utc(noon) else { return }
      defer { g_date_time_unref(date) }
      hb_calendar_set_date(widget, date)
    }
  }

  /// Calls the handler when `dayNumber` changes, which turning to another month also does.
  package func onSelect<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("day-selected", owner: owner, handler)
  }
}

package final class ProgressBar: Widget {
  override class var wrappedType: GType { gtk_progress_bar_get_type() }

  package convenience init(accessibleName: String) {
    self.init(new: gtk_progress_bar_new())
    setAccessibleName(accessibleName)
  }

  package var fraction: Double {
    get { gtk_progress_bar_get_fraction(opaque) }
    set { if newValue != fraction { gtk_progress_bar_set_fraction(opaque, newValue) } }
  }
}
