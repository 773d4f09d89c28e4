import CAdwaita
import HealthBeatWording

package final class Button: Widget {
  /// How long the button is held before it starts to repeat.
  private static let repeatDelaySeconds = 0.45
  private static let repeatIntervalSeconds = 0.07

  override class var wrappedType: GType { gtk_button_get_type() }

  /// `styles` are CSS classes.
  package convenience init(_ title: String, styles: String...) {
    self.init(new: gtk_button_new_with_label(title.safeForLayout()))
    align(vertically: .centre)
    for style in styles { setStyle(style) }
  }

  /// A button whose title wraps if it must.
  package convenience init(wrapping title: String) {
    let label = Label(title, alignment: .centre, wraps: true)
    label.centreLines()
    self.init(child: label)
    setAccessibleName(title)
  }

  /// The button has no accessible name until it is given one.
  package convenience init(iconName: String) {
    self.init(new: gtk_button_new_from_icon_name(iconName))
  }

  package convenience init(child: Widget) {
    self.init(new: gtk_button_new())
    gtk_button_set_child(pointer(), child.widget)
  }

  package convenience init(child: Widget, action: some ActionName) {
    self.init(child: child)
    gtk_actionable_set_action_name(opaque, action.detailedName)
  }

  package var title: String {
    get { self["label"] }
    set { if newValue != title { self["label"] = newValue } }
  }

  package func onClick<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("clicked", owner: owner, handler)
  }

  /// Calls the handler once for a click, with a count of 0. While the button is held down it calls
  /// the handler again and again, counting from 1.
  package func onClickOrHold<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, _ repeatCount: Int) -> Void
  ) {
    let timer = Timer()
    var repeatCount = 0
    func scheduleRepeat(after seconds: Double, owner: Target) {
      timer.start(seconds: seconds, owner: owner) { owner in
        repeatCount += 1
        handler(owner, repeatCount)
        scheduleRepeat(after: Self.repeatIntervalSeconds, owner: owner)
      }
    }
    connect("state-flags-changed", owner: owner) { owner, arguments in
      let flags = gtk_widget_get_state_flags(Widget(borrowing: arguments.sender).widget)
      let isHeldDown = flags.rawValue & HB_STATE_ACTIVE != 0
      if !isHeldDown {
        timer.stop()
      } else if !timer.isRunning {
        repeatCount = 0
        scheduleRepeat(after: Self.repeatDelaySeconds, owner: owner)
      }
    }
    onClick(owner: owner) { owner in
      if repeatCount == 0 { handler(owner, 0) }
      repeatCount = 0
    }
    owner.lifetime.onEnd { timer.stop() }
  }
}

/// A button that stays down when it is clicked, and lifts the others of its group.
package final class ToggleButton: Widget {
  override class var wrappedType: GType { gtk_toggle_button_get_type() }

  /// The title wraps if it must.
  package convenience init(_ title: String, groupedWith other: ToggleButton?) {
    self.init(new: gtk_toggle_button_new())
    let label = Label(title, alignment: .centre, wraps: true)
    label.centreLines()
    gtk_button_set_child(pointer(), label.widget)
    gtk_toggle_button_set_group(pointer(), other?.pointer())
    setAccessibleName(title)
  }

  package var isDown: Bool {
    get { self["active"] }
    set { self["active"] = newValue }
  }

  /// Calls the handler when `isDown` changes, whether the user or the program changed it.
  package func onToggle<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("toggled", owner: owner, handler)
  }
}

package final class CheckBox: Widget {
  override class var wrappedType: GType { gtk_check_button_get_type() }

  package convenience init(_ title: String) {
    self.init(new: gtk_check_button_new())
    let label = Label(title, wraps: true)
    gtk_check_button_set_child(pointer(), label.widget)
    setAccessibleName(title)
  }

  package var isChecked: Bool {
    get { self["active"] }
    set { self["active"] = newValue }
  }

  /// Calls the handler when `isChecked` changes, whether the user or the program changed it.
  package func onToggle<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target) -> Void
  ) {
    observe("toggled", owner: owner, handler)
  }
}
