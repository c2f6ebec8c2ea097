#pragma once

#include <optional>

#include "cloud/point_source.h"
#include "cloud/scan.h"
#include "core/half_spaces.h"
#include "core/pending_path.h"
#include "core/progress.h"
#include "core/selection.h"

namespace lucerna::cloud {

/// Those of the files that can be written, in lower case and with their dot.
[[nodiscard]] std::vector<std::string> writableExtensions();

struct ExportedScan {
  std::shared_ptr<const Scan> scan;
  std::optional<SelectionFilter> filter;  ///< Without one, the whole scan.
  Transform scanToWorld = Transform::Identity();
  HalfSpaces kept;  ///< In the scan's coordinates.
};

/// Streams the points of one or more scans at full resolution into a file of the format that its extension
/// names, in world coordinates, of which `crs` is the system. Text gets a .prj file for that. It appears
/// whole or not at all. Returns how many points.
std::uint64_t exportScans(const std::vector<ExportedScan>& scans, const std::string& crs,
                          const std::filesystem::path& file, Progress& progress,
                          PendingPath::IfExists ifExists = PendingPath::IfExists::Refuse);

/// The same for any source, whose info must be true.
std::uint64_t exportSource(const PointSource& source, const std::filesystem::path& file, Progress& progress,
                           PendingPath::IfExists ifExists);
/// Throws what an export would throw at its start, for use before long work.
void checkExport(const std::filesystem::path& file, PendingPath::IfExists ifExists);

/// Exports any readable file or Potree folder, as it is. `skipped` receives the number of invalid
/// points.
std::uint64_t exportPath(const std::filesystem::path& scan, const std::filesystem::path& file,
                         Progress& progress, PendingPath::IfExists ifExists = PendingPath::IfExists::Refuse,
                         std::uint64_t* skipped = nullptr);

}  // namespace lucerna::cloud
