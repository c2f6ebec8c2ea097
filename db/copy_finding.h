#pragma once

#include "db/connection.h"
#include "db/project_folder.h"

namespace lucerna::db {

/// The id of the folder's working copy on the private server: the one it has had, the one it had before it
/// was moved, or a new and empty one. It forgets those whose folder is gone and lacked nothing.
[[nodiscard]] Uuid workingCopyFor(Connection& connection, const ProjectFolder& folder, const Heading& file);

}  // namespace lucerna::db
