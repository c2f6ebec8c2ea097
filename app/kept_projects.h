#pragma once

#include <functional>
#include <span>

#include "app/project_scans.h"
#include "core/progress.h"
#include "db/project.h"

namespace lucerna::app {

/// Where Lucerna keeps the projects that the user has not named a folder for.
[[nodiscard]] std::filesystem::path keptProjectsFolder();

/// The project that Lucerna keeps for scans opened without one, so that what is painted on them is there
/// when the same paths are opened again. A file that has changed since is imported again, and keeps its
/// regions.
[[nodiscard]] db::Project keptProjectFor(std::span<const std::filesystem::path> scans, Progress& progress,
                                         const std::function<void(const PreparedScan&)>& onImported);

}  // namespace lucerna::app
