#pragma once

#include "annotations/changes.h"
#include "db/working_copy.h"

namespace lucerna::db {

/// Sends a team's server those of the edit's blobs that only the folder has. It comes before the Turn, which
/// colleagues wait for. Throws Error if the edit brings in a blob that is nowhere.
void provideBlobs(const WorkingCopy& copy, const annotations::Changes& changes);

/// Merges an edit with what is stored, and keeps the other version of whatever conflicts. Returns whether a
/// blob may have lost its last name.
bool applyChanges(const Turn& turn, const annotations::Changes& changes);

}  // namespace lucerna::db
