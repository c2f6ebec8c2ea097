#pragma once

#include "core/progress.h"
#include "db/working_copy.h"

// Between a private project and a team's.
namespace lucerna::db {

/// Puts a private working copy, whose folder is up to date, on the server, whole or not at all. Then it makes
/// the folder the team's. A project that has been a team's there before is merged with that. Returns the
/// titles of the annotations that now have an other version.
[[nodiscard]] std::vector<std::string> moveIn(const WorkingCopy& own, const ServerAddress& address,
                                              Progress& progress);

/// Makes a team's folder private, with what it holds now. It keeps its identity, so it can be merged again.
void leaveTeam(const ProjectFolder& folder);

/// For a fresh copy of project.json. A team's becomes a private project that has nothing to do with the team.
/// Returns the blobs that it names.
[[nodiscard]] BlobNames makeIndependent(const ProjectFolder& copy);

}  // namespace lucerna::db
