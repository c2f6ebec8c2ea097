#pragma once

#include <filesystem>

#include "cloud/parallel.h"
#include "cloud/point_source.h"
#include "core/pending_path.h"
#include "core/progress.h"

namespace lucerna::cloud {

struct BuildOptions {
  unsigned threads = availableThreads();
  std::size_t memoryBytes = std::size_t{512} << 20;  ///< For the points in hand, of all threads together.
  std::size_t leafPoints = 16384;                    ///< A node with no more is never split.
  PendingPath::IfExists ifExists = PendingPath::IfExists::Refuse;
};

struct PointCounts {
  std::uint64_t points = 0;
  std::uint64_t skipped = 0;  ///< Invalid ones, such as those with a NaN coordinate.
};

/// Builds a Potree 2.0 folder that holds every record of the source unchanged. It appears whole or not at
/// all. An inner node has one point in each of its 128³ cells that its ancestors left any in, and every
/// node's points are in Morton order. The source is read once, or twice if the bounds that it claims are
/// wrong.
PointCounts buildScan(const PointSource& source, const std::filesystem::path& folder, Progress& progress,
                      const BuildOptions& options = {});

}  // namespace lucerna::cloud
