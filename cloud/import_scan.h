#pragma once

#include "cloud/build_scan.h"
#include "cloud/open_points.h"

namespace lucerna::cloud {

struct ImportOptions {
  bool yUp = false;    ///< Turns the points upright: (x, y, z) becomes (x, -z, y).
  BuildOptions build;  ///< It replaces nothing but a folder that holds a scan alone, even if asked.
  std::string crs;     ///< If given, it replaces whatever the files name. The points do not change.
};

/// Builds one Potree folder from files and Potree folders, with every valid point and attribute.
/// Those that name a CRS must name the same. Throws Error or Cancelled, and then leaves nothing behind.
PointCounts importScan(const std::vector<std::filesystem::path>& files, const std::filesystem::path& folder,
                       Progress& progress, const ImportOptions& options = {});

}  // namespace lucerna::cloud
