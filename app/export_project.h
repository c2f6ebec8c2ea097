#pragma once

#include "app/site.h"
#include "core/clipping.h"
#include "core/pending_path.h"
#include "core/progress.h"
#include "core/selection.h"

namespace lucerna::app {

/// Writes the points within `region`, or without one those of all visible scans, in world coordinates.
/// Returns how many. Needs no database, so any thread may call it.
std::uint64_t exportSite(const Site& site, const std::optional<Selection>& region,
                         const std::filesystem::path& file, Progress& progress,
                         PendingPath::IfExists ifExists, const Clipping& clipping = {});

/// The same for a project folder, and the region of the annotation with that title. A named view clips, and
/// decides which scans are visible.
std::uint64_t exportProject(const std::filesystem::path& folder, const std::optional<std::string>& title,
                            const std::optional<std::string>& viewName, const std::filesystem::path& file,
                            Progress& progress, PendingPath::IfExists ifExists);

}  // namespace lucerna::app
