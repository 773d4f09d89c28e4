import CAdwaita
import HealthBeatWording
import Platform

package final class Button: Widget {
  /// `styles` are CSS classes.
  package init(_ title: String, styles: String...) {
    super.init(new: gtk_button_new_with_label(title.safeForLayout()))
    align(vertically: .centre)
    for style in styles { setStyle(style) }
  }

  package init(child: Widget, action: String) {
    super.init(new: gtk_button_new())
    set("child", to: child)
    self["action-name"] = action
  }

  /// A button that stays down, and lifts the others of its group. Its title may wrap.
  package init(toggle title: String, groupedWith other: Button?) {
    super.init(new: gtk_toggle_button_new())
    let label = Label(title, alignment: 0.5, wraps: true)
    label.centreLines()
    set("child", to: label)
    set("group", to: other)
    setAccessibleName(title)
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }

  package var title: String {
    get { self["label"] }
    set { if newValue != title { self["label"] = newValue } }
  }

  package func onClick(_ handler: @escaping @MainActor () -> Void) { on("clicked", handler) }

  /// Calls back on a click, or again and again while the button is held, counting the repeats.
  package func onClickOrHold(_ handler: @escaping @MainActor (Int) -> Void) {
    let timer = Timer()
    var repeats = 0
    func again(after seconds: Double) {
      timer.start(seconds: seconds) {
        repeats += 1
        handler(repeats)
        again(after: 0.07)
      }
    }
    on("state-flags-changed") { [widget] in
      guard gtk_widget_get_state_flags(widget).rawValue & HB_STATE_ACTIVE != 0 else {
        return timer.stop()
      }
      guard !timer.isRunning else { return }
      repeats = 0
      again(after: 0.45)
    }
    onClick {
      if repeats == 0 { handler(0) }
      repeats = 0
    }
  }
}

package final class MenuButton: Widget {
  private typealias Make = @MainActor () -> Object

  /// The menu is built when it is first opened.
  package func setMenu(_ make: @escaping @MainActor () -> Object) {
    nameAfterTooltip()
    gtk_menu_button_set_create_popup_func(
      opaque,
      { button, data in
        nonisolated(unsafe) let button = button
        guard gtk_menu_button_get_menu_model(button) == nil else { return }
        entering(data, as: Make.self) { make in
          let menu = make()
          gtk_menu_button_set_menu_model(button, menu.pointer())
          // An item loses its name whenever its tick changes.
          Widget.wrapping(gtk_menu_button_get_popover(button))?.on("map") {
            Widget.wrapping(gtk_menu_button_get_popover(button))?.nameStockControls()
          }
        }
      }, Retained<Make>.pointer(to: make), releaseRetained)
  }
}

package final class CheckBox: Widget {
  package init(_ title: String) {
    super.init(new: gtk_check_button_new())
    set("child", to: Label(title, wraps: true))
    setAccessibleName(title)
  }

  required init(borrowing pointer: gpointer) { super.init(borrowing: pointer) }
}
