#pragma once

#include <filesystem>

#include "core/progress.h"

namespace lucerna::app {

/// Copies a project's folder to where there is nothing, or an empty folder. The copy appears whole or not at
/// all, with everything but the blobs that nothing names. A copy of a team's project is a private one of its
/// own. Flush an open project first.
void copyProject(const std::filesystem::path& folder, const std::filesystem::path& target,
                 Progress& progress);

}  // namespace lucerna::app
