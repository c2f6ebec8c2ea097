#pragma once

#include "app/analysis/findings.h"
#include "core/pending_path.h"

namespace lucerna::app::analysis {

/// Writes a scan in world coordinates, with its own attributes and one more for each field that it has. The
/// extension names the format. Without `scan`, it is that of the first field, or else the one that the result
/// moves. Returns how many points. Slow: for a worker.
std::uint64_t exportFindings(const Findings& findings, std::optional<ScanId> scan,
                             const std::filesystem::path& file, Progress& progress,
                             PendingPath::IfExists ifExists);

/// Writes the first volume to an NPY file, and each other beside it, with its key after the name. Returns the
/// files.
std::vector<std::filesystem::path> exportVolumes(const Findings& findings, const std::filesystem::path& file,
                                                 PendingPath::IfExists ifExists);

}  // namespace lucerna::app::analysis
