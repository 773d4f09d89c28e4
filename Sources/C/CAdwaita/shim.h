// Every difference between Debian's GTK and the Flatpak runtime's is settled here, along with the
// macros that Swift cannot import.
#pragma once
#include "../CCairo/shim.h"

#include <adwaita.h>
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static const GType HB_TYPE_BOOLEAN = G_TYPE_BOOLEAN;
static const GType HB_TYPE_DOUBLE = G_TYPE_DOUBLE;
static const GType HB_TYPE_INT = G_TYPE_INT;
static const GType HB_TYPE_OBJECT = G_TYPE_OBJECT;
static const GType HB_TYPE_STRING = G_TYPE_STRING;
static const GdkDragAction HB_ACTION_COPY = GDK_ACTION_COPY;
static const GtkPickFlags HB_PICK_DEFAULT = GTK_PICK_DEFAULT;
static const GtkEventControllerScrollFlags HB_SCROLL_BOTH_AXES = GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES;
static const guint HB_STATE_ACTIVE = GTK_STATE_FLAG_ACTIVE;
static const guint HB_SHIFT_MASK = GDK_SHIFT_MASK;
static const guint HB_CONTROL_MASK = GDK_CONTROL_MASK;
static const guint HB_ALT_MASK = GDK_ALT_MASK;

static inline GClosure *hb_closure_new(gpointer data) { return g_closure_new_simple(sizeof(GClosure), data); }
static inline gpointer hb_closure_data(GClosure *closure) { return closure->data; }

static inline guint hb_controller_modifiers(GtkEventController *controller) {
  return gtk_event_controller_get_current_event_state(controller);
}

static inline void hb_add_style_sheet(const char *resource) {
  GtkCssProvider *provider = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(provider, resource);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_unref(provider);
}

// The accent as it is used for lines and text: the user's choice where there is one.
static inline GdkRGBA hb_accent_colour(GtkWidget *widget) {
  GdkRGBA colour = { 0.21f, 0.52f, 0.89f, 1 };
#if ADW_CHECK_VERSION(1, 6, 0)
  AdwStyleManager *styles = adw_style_manager_get_default();
  adw_accent_color_to_standalone_rgba(adw_style_manager_get_accent_color(styles),
                                      adw_style_manager_get_dark(styles), &colour);
#else
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), "accent_color", &colour);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
  return colour;
}

// How many of the screen's pixels make one of the widget's. Older GTK draws at whole scales only.
static inline double hb_widget_scale(GtkWidget *widget) {
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gtk_widget_get_realized(widget))
    return gdk_surface_get_scale(gtk_native_get_surface(gtk_widget_get_native(widget)));
#endif
  return gtk_widget_get_scale_factor(widget);
}

// Has a screen reader say something that has no focus. Older GTK cannot.
static inline void hb_announce(GtkWidget *widget, const char *message) {
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce(GTK_ACCESSIBLE(widget), message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

static inline void hb_set_accessible_text(GtkWidget *widget, GtkAccessibleProperty property, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, text, -1);
}

// Newer GTK names a list's row after its item, and would undo a name given to the row itself.
static inline void hb_name_list_item(GtkListItem *item, const char *name) {
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_item_set_accessible_label(item, name);
#else
  GtkWidget *row = gtk_widget_get_parent(gtk_list_item_get_child(item));
  if (row) hb_set_accessible_text(row, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
#endif
}

// Unlike adw_toast_dismiss, this also works on a toast that has been dismissed once.
static inline void hb_emit_toast_dismissed(AdwToast *toast) {
  g_signal_emit_by_name(toast, "dismissed");
}

// Newer GTK gives a plain container the role "generic", and ignores the name of such a widget.
static inline GtkWidget *hb_new_named_group(GType type) {
  return g_object_new(type, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
}

static inline void hb_set_accessibly_hidden(GtkWidget *widget, gboolean hidden) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN, hidden, -1);
}

static inline void hb_set_accessibly_invalid(GtkWidget *widget, gboolean invalid) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_INVALID,
                              invalid ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

static inline void hb_calendar_set_date(GtkWidget *calendar, GDateTime *date) {
#if GTK_CHECK_VERSION(4, 20, 0)
  gtk_calendar_set_date(GTK_CALENDAR(calendar), date);
#else
  gtk_calendar_select_day(GTK_CALENDAR(calendar), date);
#endif
}

static inline void hb_show_about(GtkWidget *window, const char *name, const char *icon, const char *version,
                                 const char *developer, const char *comments, const char *translators) {
#define HB_ABOUT "application-name", name, "application-icon", icon, "version", version, \
  "developer-name", developer, "comments", comments, "translator-credits", translators, \
  "license-type", GTK_LICENSE_MIT_X11, NULL
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_show_about_dialog(window, HB_ABOUT);
#else
  adw_show_about_window(GTK_WINDOW(window), HB_ABOUT);
#endif
#undef HB_ABOUT
}

// Whether one of libadwaita's own dialogs lies over the window.
static inline gboolean hb_has_adwaita_dialog(GtkWidget *window) {
#if ADW_CHECK_VERSION(1, 5, 0)
  return adw_application_window_get_visible_dialog(ADW_APPLICATION_WINDOW(window)) != NULL;
#else
  return FALSE;
#endif
}

// Opens a file in the user's application for it. `done` must call hb_launch_file_finish.
static inline void hb_launch_file(GtkWidget *parent, const char *path, GAsyncReadyCallback done, gpointer data) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));
  GFile *file = g_file_new_for_path(path);
#if GTK_CHECK_VERSION(4, 10, 0)
  GtkFileLauncher *launcher = gtk_file_launcher_new(file);
  gtk_file_launcher_launch(launcher, window, NULL, done, data);
  g_object_unref(launcher);
#else
  char *uri = g_file_get_uri(file);
  gtk_show_uri_full(window, uri, GDK_CURRENT_TIME, NULL, done, data);
  g_free(uri);
#endif
  g_object_unref(file);
}

// Returns the error, which the caller frees, or NULL if the file was opened or the user declined.
static inline GError *hb_launch_file_finish(GObject *source, GAsyncResult *result) {
  GError *error = NULL;
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_file_launcher_launch_finish(GTK_FILE_LAUNCHER(source), result, &error);
  if (g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)) g_clear_error(&error);
#else
  gtk_show_uri_full_finish(GTK_WINDOW(source), result, &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) g_clear_error(&error);
#endif
  return error;
}

// File choosers. `done` is called once, with a list of GFile that is NULL on Cancel.

typedef enum { HB_CHOOSE_FILES, HB_CHOOSE_FILE, HB_CHOOSE_FOLDER, HB_CHOOSE_NEW_FILE } HbChoice;
typedef void (*HbChosen)(GListModel *files, gpointer data);
typedef struct { HbChoice choice; HbChosen done; gpointer data; } HbChooser;

static inline void hb_chooser_finish(HbChooser *chooser, GListModel *files) {
  chooser->done(files, chooser->data);
  g_clear_object(&files);
  g_free(chooser);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static inline void hb_chooser_answered(GObject *source, GAsyncResult *result, gpointer data) {
  HbChooser *chooser = data;
  GtkFileDialog *dialog = GTK_FILE_DIALOG(source);
  if (chooser->choice == HB_CHOOSE_FILES) {
    hb_chooser_finish(chooser, gtk_file_dialog_open_multiple_finish(dialog, result, NULL));
    return;
  }
  GFile *file = chooser->choice == HB_CHOOSE_FILE     ? gtk_file_dialog_open_finish(dialog, result, NULL)
                : chooser->choice == HB_CHOOSE_FOLDER ? gtk_file_dialog_select_folder_finish(dialog, result, NULL)
                                                      : gtk_file_dialog_save_finish(dialog, result, NULL);
  GListStore *files = g_list_store_new(G_TYPE_FILE);
  if (file) g_list_store_append(files, file);
  g_clear_object(&file);
  hb_chooser_finish(chooser, G_LIST_MODEL(files));
}
#else
static inline void hb_chooser_answered(GtkNativeDialog *dialog, int response, gpointer data) {
  hb_chooser_finish(data, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(GTK_FILE_CHOOSER(dialog)) : NULL);
  g_object_unref(dialog);
}
#endif

static inline void hb_choose(GtkWidget *parent, HbChoice choice, const char *title, const char *name,
                             HbChosen done, gpointer data) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));
  HbChooser *chooser = g_new(HbChooser, 1);
  *chooser = (HbChooser){ choice, done, data };
#if GTK_CHECK_VERSION(4, 10, 0)
  GtkFileDialog *dialog = gtk_file_dialog_new();
  gtk_file_dialog_set_title(dialog, title);
  gtk_file_dialog_set_initial_name(dialog, name);
  switch (choice) {
    case HB_CHOOSE_FILES: gtk_file_dialog_open_multiple(dialog, window, NULL, hb_chooser_answered, chooser); break;
    case HB_CHOOSE_FILE: gtk_file_dialog_open(dialog, window, NULL, hb_chooser_answered, chooser); break;
    case HB_CHOOSE_FOLDER: gtk_file_dialog_select_folder(dialog, window, NULL, hb_chooser_answered, chooser); break;
    case HB_CHOOSE_NEW_FILE: gtk_file_dialog_save(dialog, window, NULL, hb_chooser_answered, chooser); break;
  }
  g_object_unref(dialog);
#else
  GtkFileChooserAction action = choice == HB_CHOOSE_FOLDER     ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                : choice == HB_CHOOSE_NEW_FILE ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                               : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(title, window, action, NULL, NULL);
  gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), choice == HB_CHOOSE_FILES);
  if (name) gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  g_signal_connect(dialog, "response", G_CALLBACK(hb_chooser_answered), chooser);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
#endif
}
