import CAdwaita

// An `AdwApplication` opens the display as it starts, and ends the program if there is none. This
// subclass lets a service start as a plain `GApplication`, and does the rest of the start when a
// window is first wanted.

/// The subclass. It has no fields of its own.
let applicationType: GType = {
  var parent = GTypeQuery()
  g_type_query(adw_application_get_type(), &parent)
  let setMethods: GClassInitFunc = { methods, _ in
    guard let methods = methods?.assumingMemoryBound(to: GApplicationClass.self) else { return }
    methods.pointee.startup = { application in
      let flags = g_application_get_flags(application).rawValue
      guard flags & HB_APPLICATION_IS_SERVICE.rawValue != 0 else { return startGTK(application) }
      plainMethods.startup(application)
    }
    methods.pointee.shutdown = { application in
      (hasStartedGTK(application) ? adwaitaMethods : plainMethods).shutdown(application)
    }
    methods.pointee.before_emit = { application, request in
      guard !hasStartedGTK(application) else {
        return adwaitaMethods.before_emit(application, request)
      }
      g_object_set_data_full(object(application), requestKey, gpointer(g_variant_ref(request))) {
        g_variant_unref(OpaquePointer($0))
      }
    }
    methods.pointee.after_emit = { application, request in
      g_object_set_data(object(application), requestKey, nil)
      if hasStartedGTK(application) { adwaitaMethods.after_emit(application, request) }
    }
  }
  return g_type_register_static_simple(
    parent.type, "HealthBeatApplication", parent.class_size, setMethods, parent.instance_size, nil,
    HB_TYPE_FLAG_NONE)
}()

func hasStartedGTK(_ application: UnsafeMutablePointer<GApplication>?) -> Bool {
  g_object_get_data(object(application), startedKey) != nil
}

/// Opens the display, and starts GTK and libadwaita.
func startGTK(_ application: UnsafeMutablePointer<GApplication>?) {
  adwaitaMethods.startup(application)
  g_object_set_data(object(application), startedKey, application)
  hb_add_style_sheet(Interface.resourceFolder + "/style.css")
  let icons = gtk_icon_theme_get_for_display(gdk_display_get_default())
  gtk_icon_theme_add_resource_path(icons, Interface.resourceFolder + "/icons")
  if let request = g_object_get_data(object(application), requestKey) {
    adwaitaMethods.before_emit(application, OpaquePointer(request))
  }
}

private let startedKey = "has-started-gtk"
/// What the desktop sent with the request that is being handled. It holds the token that lets a new
/// window take the focus, which GTK must be given once it has started.
private let requestKey = "current-request"

private var plainMethods: GApplicationClass { methods(of: g_application_get_type()) }
private var adwaitaMethods: GApplicationClass { methods(of: adw_application_get_type()) }

private func methods(of type: GType) -> GApplicationClass {
  g_type_class_peek(type).load(as: GApplicationClass.self)
}

private func object(_ application: UnsafeMutablePointer<GApplication>?) -> UnsafeMutablePointer<
  GObject
>? {
  gpointer(application)?.assumingMemoryBound(to: GObject.self)
}
