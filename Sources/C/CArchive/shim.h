#pragma once
#include <archive.h>
#include <archive_entry.h>

// Swift does not import macros that hold a cast.
static inline int hb_archive_entry_is_file(struct archive_entry *entry) {
  return archive_entry_filetype(entry) == AE_IFREG;
}
