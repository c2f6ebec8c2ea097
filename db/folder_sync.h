#pragma once

#include "db/project_folder.h"
#include "db/working_copy.h"

// Keeps a project folder and its working copy in step.
namespace lucerna::db {

/// The id of the folder's working copy: the one it has had, the one it had before it was
/// moved, or a new and empty one. `file` and `fileHash` are of its project.json.
[[nodiscard]] Uuid workingCopyFor(Connection& connection, const ProjectFolder& folder, const Contents& file,
                                  const annotations::ContentHash& fileHash);

/// Merges project.json into the working copy, if it has changed since that last read or wrote it.
void readFolder(const WorkingCopy& copy);

/// If the working copy has unsaved edits, reads the folder, then writes the blobs and project.json.
/// Edits go on meanwhile.
void writeFolder(const WorkingCopy& copy);

}  // namespace lucerna::db
