#pragma once

#include <span>
#include <vector>

#include "cloud/build_scan.h"
#include "db/project_scan.h"

namespace lucerna::app {

/// A scan that is ready to be saved in a project.
struct PreparedScan {
  db::ProjectScan record;
  cloud::PointCounts counts;
};

/// Imports a file into the project's folder, or checks a Potree folder where it is. It may take long and
/// needs no database, so any thread may call it. A failure leaves nothing behind.
[[nodiscard]] PreparedScan prepareScan(const std::filesystem::path& project,
                                       const std::filesystem::path& path, Progress& progress);

/// Makes a project with a scan for each path. It appears whole or not at all.
std::vector<PreparedScan> makeProject(const std::filesystem::path& folder,
                                      std::span<const std::filesystem::path> paths, Progress& progress);

}  // namespace lucerna::app
