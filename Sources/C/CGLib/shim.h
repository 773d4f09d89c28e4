#pragma once
#include <gio/gio.h>
#include <gio/gunixmounts.h>
#include <glib-unix.h>
#include <langinfo.h>
#include <libintl.h>
#include <locale.h>
#include <malloc.h>

// Newer GLib marks its flag enums, so Swift imports them as option sets and their C names vanish.
// These constants read the same with every version.
static const GFileMonitorFlags HB_FILE_MONITOR_WATCH_MOVES = G_FILE_MONITOR_WATCH_MOVES;
static const GFileSetContentsFlags HB_FILE_SET_CONTENTS_SAFELY =
    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
static const GKeyFileFlags HB_KEY_FILE_NONE = G_KEY_FILE_NONE;
static const GApplicationFlags HB_APPLICATION_ALLOW_REPLACEMENT = G_APPLICATION_ALLOW_REPLACEMENT;
static const GApplicationFlags HB_APPLICATION_REPLACE = G_APPLICATION_REPLACE;
static const GApplicationFlags HB_APPLICATION_IS_SERVICE = G_APPLICATION_IS_SERVICE;
static const GApplicationFlags HB_APPLICATION_HANDLES_OPEN = G_APPLICATION_HANDLES_OPEN;
static const GApplicationFlags HB_APPLICATION_NON_UNIQUE = G_APPLICATION_NON_UNIQUE;
static const GTypeFlags HB_TYPE_FLAG_NONE = 0;
static const GBusNameWatcherFlags HB_BUS_NAME_WATCHER_NONE = G_BUS_NAME_WATCHER_FLAGS_NONE;
static const GDBusCallFlags HB_DBUS_CALL_NONE = G_DBUS_CALL_FLAGS_NONE;
static const GDBusSignalFlags HB_DBUS_SIGNAL_NONE = G_DBUS_SIGNAL_FLAGS_NONE;
static const GDBusConnectionFlags HB_DBUS_CONNECTION_TO_BUS =
    G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION;

static inline const char *hb_locale_decimal_mark(void) { return nl_langinfo(RADIXCHAR); }
static inline const char *hb_locale_thousands_mark(void) { return nl_langinfo(THOUSEP); }
static inline const char *hb_locale_date_pattern(void) { return nl_langinfo(D_FMT); }
static inline const char *hb_locale_time_pattern(void) { return nl_langinfo(T_FMT); }

static inline gboolean hb_locale_uses_us_units(void) {
  return *nl_langinfo(_NL_MEASUREMENT_MEASUREMENT) == 2;
}

// glibc returns numbers in place of the pointer.
static inline unsigned hb_locale_number(nl_item item) {
  union { char *text; unsigned number; } value = { nl_langinfo(item) };
  return value.number;
}

static inline gboolean hb_locale_uses_letter_paper(void) {
  return hb_locale_number(_NL_PAPER_WIDTH) == 216;
}

// 1 for Monday to 7 for Sunday. The locale counts from a known Sunday or a known Monday.
static inline int hb_locale_first_weekday(void) {
  int origin = hb_locale_number(_NL_TIME_WEEK_1STDAY) == 19971201 ? 1 : 7;
  return (origin + *nl_langinfo(_NL_TIME_FIRST_WEEKDAY) - 2) % 7 + 1;
}

static inline void hb_locale_from_environment(void) { setlocale(LC_ALL, ""); }

// GLib 2.84 gave these functions new names, which Debian 12 lacks.
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static inline GList *hb_mounts(void) { return g_unix_mounts_get(NULL); }
static inline const char *hb_mount_point(gpointer mount) { return g_unix_mount_get_mount_path(mount); }
static inline const char *hb_mount_root(gpointer mount) { return g_unix_mount_get_root_path(mount); }
static inline const char *hb_mount_file_system(gpointer mount) { return g_unix_mount_get_fs_type(mount); }
static inline void hb_mounts_free(GList *mounts) { g_list_free_full(mounts, (GDestroyNotify) g_unix_mount_free); }
G_GNUC_END_IGNORE_DEPRECATIONS
