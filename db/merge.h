#pragma once

#include "db/working_copy.h"

namespace lucerna::db {

struct Merged : Contents {
  std::vector<Record> conflicts;  ///< Those of our records that now have an other version.
};

/// Joins two states of one project. A change or removal that only one side made is taken, a change beats a
/// removal, and where both changed a record, theirs is kept beside ours. No trace of removed records is
/// needed: one that a side lacks, though its revision includes the record's edit, was removed there.
[[nodiscard]] Merged merged(const Contents& ours, const Contents& theirs);

/// A file with no edit that is new to us was restored from a backup, or changed by hand. Returns it as one
/// deliberate edit on top of `saved`, the revision that the file had before, ready to be merged.
[[nodiscard]] Contents asNewEdit(Contents file, const Revision& saved, const Contents& ours);

/// Takes the working copy from `before` to `after`, but for the count of its own edits.
void replaceContents(const Turn& turn, const Contents& before, const Merged& after);

}  // namespace lucerna::db
