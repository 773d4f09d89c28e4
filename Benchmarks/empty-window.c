// The start-up baseline: the least that a libadwaita application can do. It reports its frames as
// Health Beat does.
#include <adwaita.h>

static void painted(void) { g_printerr("trace %f frame\n", g_get_monotonic_time() / 1e6); }

static void realized(GtkWidget *window) {
  g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", painted, NULL);
}

static void activate(GtkApplication *app) {
  GtkWidget *window = adw_application_window_new(app);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_box_append(GTK_BOX(box), gtk_label_new("Empty"));
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), box);
  gtk_window_set_default_size(GTK_WINDOW(window), 900, 640);
  g_signal_connect(window, "realize", G_CALLBACK(realized), NULL);
  gtk_window_present(GTK_WINDOW(window));
}

int main(void) {
  AdwApplication *app = adw_application_new("org.example.EmptyWindow", G_APPLICATION_NON_UNIQUE);
  g_signal_connect(app, "activate", G_CALLBACK(activate), NULL);
  return g_application_run(G_APPLICATION(app), 0, NULL);
}
