import CAdwaita
import Platform

package struct Modifiers: OptionSet, Sendable {
  package let rawValue: UInt32

  package init(rawValue: UInt32) { self.rawValue = rawValue }

  package static let shift = Modifiers(rawValue: HB_SHIFT_MASK)
  package static let control = Modifiers(rawValue: HB_CONTROL_MASK)
  package static let alt = Modifiers(rawValue: HB_ALT_MASK)
}

/// An event controller. It lives as long as the widget that it was added to.
package class Controller: Object {
  package var modifiers: Modifiers {
    Modifiers(rawValue: hb_controller_modifiers(opaque)).intersection([.shift, .control, .alt])
  }

  /// The time of the event in hand, in seconds from some moment.
  package var time: Double { Double(gtk_event_controller_get_current_event_time(opaque)) / 1000 }

  /// Takes the press for this gesture alone.
  package func claim() { gtk_gesture_set_state(opaque, GTK_EVENT_SEQUENCE_CLAIMED) }

  /// Leaves the press to others.
  package func deny() { gtk_gesture_set_state(opaque, GTK_EVENT_SEQUENCE_DENIED) }
}

package enum DragEvent {
  case began(x: Double, y: Double)
  /// From where it began.
  case moved(dx: Double, dy: Double)
  case ended
  case cancelled
}

package enum ScrollEvent {
  /// In pixels for fingers on a touchpad, and in clicks for a wheel.
  case moved(dx: Double, dy: Double, isTouchpad: Bool)
  case fingersLifted
}

// `early` handlers see an event before the widget's children do.
extension Widget {
  @discardableResult
  func add<Kind: Object>(_ controller: Kind, early: Bool = false) -> Kind {
    if early { gtk_event_controller_set_propagation_phase(controller.opaque, GTK_PHASE_CAPTURE) }
    gtk_widget_add_controller(widget, OpaquePointer(g_object_ref(controller.raw)))
    return controller
  }

  /// Returns a controller's pointer, for handlers to wrap. Holding it would make a cycle.
  private func install(_ new: OpaquePointer?, early: Bool = false) -> (
    Controller, @MainActor () -> Controller
  ) {
    let controller = add(Controller(taking: gpointer(new)), early: early)
    return (controller, { [raw = controller.raw] in Controller(borrowing: raw) })
  }

  /// The handler gets a key's GDK name, such as `Escape`, with keypad keys as their twins. It
  /// returns whether it used the key.
  package func onKey(
    early: Bool = false, _ handler: @escaping @MainActor (String, Modifiers) -> Bool
  ) {
    let (keys, current) = install(gtk_event_controller_key_new(), early: early)
    keys.handle("key-pressed") { handler(Self.name(ofKey: $0.unsigned(0)), current().modifiers) }
  }

  /// Makes Enter act once however long it is held, and Delete too, except in text.
  package func ignoreRepeatsOfEnterAndDelete() {
    let (keys, current) = install(gtk_event_controller_key_new(), early: true)
    var held: (key: Int, time: Double)?
    keys.on("key-released") { held = nil }
    keys.handle("key-pressed") { [unowned self] arguments in
      let (key, time) = (arguments.unsigned(0), current().time)
      defer { held = (key, time) }
      // A release can go to a menu unseen, so a long pause counts as one.
      guard let held, held.key == key, time - held.time < 0.75 else { return false }
      return Self.name(ofKey: key) == "Return"
        || (Self.name(ofKey: key) == "Delete" && focused?.takesText != true)
    }
  }

  private static func name(ofKey key: Int) -> String {
    let name = String(borrowing: gdk_keyval_name(guint(key))) ?? ""
    let twins = ["KP_Enter": "Return", "KP_Add": "plus", "KP_Subtract": "minus"]
    return twins[name] ?? (name.hasPrefix("KP_") ? String(name.dropFirst(3)) : name)
  }

  package func onDrag(
    early: Bool = false, _ handler: @escaping @MainActor (DragEvent, Controller) -> Void
  ) {
    let (drag, current) = install(gtk_gesture_drag_new(), early: early)
    drag.on("drag-begin") { handler(.began(x: $0.double(0), y: $0.double(1)), current()) }
    drag.on("drag-update") { handler(.moved(dx: $0.double(0), dy: $0.double(1)), current()) }
    drag.on("cancel") { handler(.cancelled, current()) }
    drag.on("drag-end") { handler(.ended, current()) }
  }

  /// The handler returns whether it used the event.
  package func onScroll(
    early: Bool = false, _ handler: @escaping @MainActor (ScrollEvent, Controller) -> Bool
  ) {
    let (scroll, current) = install(
      gtk_event_controller_scroll_new(HB_SCROLL_BOTH_AXES), early: early)
    scroll.handle("scroll") { arguments in
      let controller = current()
      let isInPixels =
        gtk_event_controller_scroll_get_unit(controller.opaque) == GDK_SCROLL_UNIT_SURFACE
      let device = gtk_event_controller_get_current_event_device(controller.opaque)
      let isTouchpad = isInPixels || device.map { gdk_device_get_source($0) } == GDK_SOURCE_TOUCHPAD
      let factor: Double = isTouchpad && !isInPixels ? 10 : 1  // X11 counts a touchpad in clicks.
      return handler(
        .moved(
          dx: arguments.double(0) * factor, dy: arguments.double(1) * factor, isTouchpad: isTouchpad
        ), controller)
    }
    scroll.on("scroll-end") { _ = handler(.fingersLifted, current()) }
  }

  /// The handler gets none when the pointer leaves.
  package func onHover(_ handler: @escaping @MainActor ((x: Double, y: Double)?) -> Void) {
    let (motion, _) = install(gtk_event_controller_motion_new())
    motion.on("enter") { handler(($0.double(0), $0.double(1))) }
    motion.on("motion") { handler(($0.double(0), $0.double(1))) }
    motion.on("leave") { handler(nil) }
  }

  /// The handler gets the growth since its last call, and the point between the fingers.
  package func onPinch(_ handler: @escaping @MainActor (_ factor: Double, _ x: Double) -> Void) {
    let (zoom, current) = install(gtk_gesture_zoom_new())
    var previous = 1.0
    zoom.on("begin") {
      previous = 1
      current().claim()
    }
    zoom.on("scale-changed") { arguments in
      var (x, y) = (0.0, 0.0)
      guard arguments.double(0) > 0,
        gtk_gesture_get_bounding_box_center(current().opaque, &x, &y) != 0
      else { return }
      handler(arguments.double(0) / previous, x)
      previous = arguments.double(0)
    }
  }

  /// A right click, or a long touch.
  package func onMenuRequest(_ handler: @escaping @MainActor (_ x: Double, _ y: Double) -> Void) {
    let (click, currentClick) = install(gtk_gesture_click_new(), early: true)
    gtk_gesture_single_set_button(click.opaque, 3)
    click.on("pressed") { arguments in
      currentClick().claim()
      handler(arguments.double(1), arguments.double(2))
    }
    let (press, currentPress) = install(gtk_gesture_long_press_new(), early: true)
    gtk_gesture_single_set_touch_only(press.opaque, 1)
    press.on("pressed") { arguments in
      currentPress().claim()
      handler(arguments.double(0), arguments.double(1))
    }
  }

  /// The handler returns whether it took the files.
  package func onDroppedFiles(_ handler: @escaping @MainActor ([String]) -> Bool) {
    let (target, _) = install(gtk_drop_target_new(gdk_file_list_get_type(), HB_ACTION_COPY))
    target.handle("drop") { arguments in
      let list = g_value_get_boxed(arguments.pointer(0)?.assumingMemoryBound(to: GValue.self))
      let files = gdk_file_list_get_files(OpaquePointer(list))
      defer { g_slist_free(files) }
      return handler((0..<g_slist_length(files)).map { path(ofFile: g_slist_nth_data(files, $0)) })
    }
  }
}

/// A `GFile`'s path, or else its address, which then fails to open with a clear message.
func path(ofFile file: gpointer?) -> String {
  String(taking: g_file_get_path(OpaquePointer(file))) ?? String(
    taking: g_file_get_uri(OpaquePointer(file))) ?? ""
}

/// Keys as they are printed on a keyboard, from text such as `<Control>n`.
@MainActor
package func keyNames(_ accelerator: String) -> String {
  var (key, modifiers) = (guint(0), GdkModifierType(rawValue: 0))
  gtk_accelerator_parse(accelerator, &key, &modifiers)
  return String(taking: gtk_accelerator_get_label(key, modifiers)) ?? accelerator
}
