import CAdwaita

/// When a handler sees an event, compared with the handlers of the widget's children.
package enum EventPhase {
  /// Before the children.
  case capture
  /// After the children, and only if none of them handled it.
  case bubble
}

/// A `GtkEventController`. Handlers are given it to ask about the event that they are handling.
package final class EventController: Object {
  package var modifiers: Modifiers {
    Modifiers(rawValue: hb_controller_modifiers(opaque)).intersection([.shift, .control, .alt])
  }

  /// The time of the event in seconds. Only the difference between two times has a meaning.
  package var time: Double { Double(gtk_event_controller_get_current_event_time(opaque)) / 1000 }

  /// Takes the press for this gesture, and cancels any other gesture that is following it.
  package func claim() { gtk_gesture_set_state(opaque, GTK_EVENT_SEQUENCE_CLAIMED) }

  /// Stops following the press, and leaves it to other gestures.
  package func deny() { gtk_gesture_set_state(opaque, GTK_EVENT_SEQUENCE_DENIED) }
}

extension SignalArguments {
  /// The sender of a signal that an event controller emits.
  var controller: EventController { EventController(borrowing: sender) }
}

extension Widget {
  /// Adds a newly made event controller to the widget, until `owner` is freed.
  func addController(
    _ newController: OpaquePointer?, phase: EventPhase = .bubble, owner: some Owner
  )
    -> EventController
  {
    let controller = EventController(taking: gpointer(newController))
    if phase == .capture {
      gtk_event_controller_set_propagation_phase(controller.opaque, GTK_PHASE_CAPTURE)
    }
    gtk_widget_add_controller(widget, OpaquePointer(g_object_ref(controller.raw)))
    owner.lifetime.onEnd {
      guard let widget = gtk_event_controller_get_widget(controller.opaque) else { return }
      gtk_widget_remove_controller(widget, controller.opaque)
    }
    return controller
  }
}
