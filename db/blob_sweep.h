#pragma once

#include "db/folder_lease.h"
#include "db/working_copy.h"

namespace lucerna::db {

/// Clears away blobs that no record names, for a project that closes. It does nothing while another program
/// has the folder open, or the folder is behind.
///
/// A file leaves the folder at once only if the database has it too, since it is written again when an undo,
/// a restored backup or a colleague's copy names it. For good, a blob goes only after 30 days without a name,
/// and when nobody else has the project open.
void sweepBlobs(const WorkingCopy& copy, const FolderLease& lease, bool mayWrite);

}  // namespace lucerna::db
