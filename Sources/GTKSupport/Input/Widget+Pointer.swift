import CAdwaita

package enum DragEvent {
  case began(at: WidgetPoint)
  /// The distances are from where the drag began.
  case moved(dx: Double, dy: Double)
  case ended
  case cancelled
}

package enum ScrollSource {
  case touchpad
  /// A trackpoint or a stepless wheel, which never says when it has stopped.
  case continuous
  case wheel
}

package enum ScrollEvent {
  /// The distances are in clicks for a wheel, and otherwise in pixels.
  case moved(dx: Double, dy: Double, source: ScrollSource)
  case fingersLifted
}

extension Widget {
  /// X11 reports a touchpad's scrolling in wheel clicks. Each stands for this many pixels.
  private static let touchpadPixelsPerClick = 10.0

  package func onDrag<Target: Owner>(
    phase: EventPhase = .bubble, owner: Target,
    _ handler: @escaping @MainActor (Target, DragEvent, EventController) -> Void
  ) {
    let drag = addController(gtk_gesture_drag_new(), phase: phase, owner: owner)
    drag.connect("drag-begin", owner: owner) { owner, arguments in
      handler(owner, .began(at: arguments.point(0)), arguments.controller)
    }
    drag.connect("drag-update", owner: owner) { owner, arguments in
      handler(owner, .moved(dx: arguments.double(0), dy: arguments.double(1)), arguments.controller)
    }
    drag.connect("cancel", owner: owner) { owner, arguments in
      handler(owner, .cancelled, arguments.controller)
    }
    drag.connect("drag-end", owner: owner) { owner, arguments in
      handler(owner, .ended, arguments.controller)
    }
  }

  /// The handler returns whether it handled the event.
  package func onScroll<Target: Owner>(
    phase: EventPhase = .bubble, owner: Target,
    _ handler: @escaping @MainActor (Target, ScrollEvent, EventController) -> Bool
  ) {
    let scroll = addController(
      gtk_event_controller_scroll_new(HB_SCROLL_BOTH_AXES), phase: phase, owner: owner)
    scroll.connect("scroll", owner: owner) { owner, arguments in
      let controller = arguments.controller
      let unit = gtk_event_controller_scroll_get_unit(controller.opaque)
      let isInPixels = unit == GDK_SCROLL_UNIT_SURFACE
      let device = gtk_event_controller_get_current_event_device(controller.opaque)
      let isTouchpad = device.map { gdk_device_get_source($0) } == GDK_SOURCE_TOUCHPAD
      let source: ScrollSource = isTouchpad ? .touchpad : isInPixels ? .continuous : .wheel
      let factor = isTouchpad && !isInPixels ? Self.touchpadPixelsPerClick : 1
      let event = ScrollEvent.moved(
        dx: arguments.double(0) * factor, dy: arguments.double(1) * factor, source: source)
      arguments.reply(handler(owner, event, controller))
    }
    scroll.connect("scroll-end", owner: owner) { owner, arguments in
      _ = handler(owner, .fingersLifted, arguments.controller)
    }
  }

  /// The handler is given the pointer's position, or nil when the pointer leaves the widget.
  package func onHover<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, WidgetPoint?) -> Void
  ) {
    let motion = addController(gtk_event_controller_motion_new(), owner: owner)
    for signal in ["enter", "motion"] {
      motion.connect(signal, owner: owner) { owner, arguments in handler(owner, arguments.point(0))
      }
    }
    motion.observe("leave", owner: owner) { handler($0, nil) }
  }

  /// The handler is given how much the fingers have spread since its last call, and the point
  /// between them.
  package func onPinch<Target: Owner>(
    owner: Target,
    _ handler: @escaping @MainActor (Target, _ factor: Double, _ centre: WidgetPoint) -> Void
  ) {
    let pinch = addController(gtk_gesture_zoom_new(), owner: owner)
    var previousScale = 1.0
    pinch.connect("begin", owner: owner) { _, arguments in
      previousScale = 1
      arguments.controller.claim()
    }
    pinch.connect("scale-changed", owner: owner) { owner, arguments in
      let scale = arguments.double(0)
      var x = 0.0
      var y = 0.0
      let hasCentre = gtk_gesture_get_bounding_box_center(arguments.controller.opaque, &x, &y) != 0
      guard scale > 0, hasCentre else { return }
      handler(owner, scale / previousScale, WidgetPoint(x: x, y: y))
      previousScale = scale
    }
  }

  /// Calls the handler for a right click or a long touch.
  package func onContextMenuRequest<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, WidgetPoint) -> Void
  ) {
    let click = addController(gtk_gesture_click_new(), phase: .capture, owner: owner)
    gtk_gesture_single_set_button(click.opaque, guint(GDK_BUTTON_SECONDARY))
    click.connect("pressed", owner: owner) { _, arguments in arguments.controller.claim() }
    // A menu that opened on the press would get the release. GTK would then warn of "broken
    // accounting", and leave the widgets under the pointer pressed.
    click.connect("released", owner: owner) { owner, arguments in
      handler(owner, arguments.point(1))  // The first argument is the number of clicks.
    }
    let longPress = addController(gtk_gesture_long_press_new(), phase: .capture, owner: owner)
    gtk_gesture_single_set_touch_only(longPress.opaque, true.gboolean)
    longPress.connect("pressed", owner: owner) { owner, arguments in
      arguments.controller.claim()
      handler(owner, arguments.point(0))
    }
  }

  /// The handler returns whether it accepted the files.
  package func onDroppedFiles<Target: Owner>(
    owner: Target, _ handler: @escaping @MainActor (Target, _ paths: [String]) -> Bool
  ) {
    let dropTarget = addController(
      gtk_drop_target_new(gdk_file_list_get_type(), HB_ACTION_COPY), owner: owner)
    dropTarget.connect("drop", owner: owner) { owner, arguments in
      let list = g_value_get_boxed(arguments.pointer(0)?.assumingMemoryBound(to: GValue.self))
      let files = gdk_file_list_get_files(OpaquePointer(list))
      defer { g_slist_free(files) }
      let paths = (0..<g_slist_length(files)).map { path(ofFile: g_slist_nth_data(files, $0)) }
      arguments.reply(handler(owner, paths))
    }
  }
}

extension SignalArguments {
  /// The point whose x is the argument at `index`, and whose y is the next.
  func point(_ index: Int) -> WidgetPoint {
    WidgetPoint(x: double(index), y: double(index + 1))
  }
}
