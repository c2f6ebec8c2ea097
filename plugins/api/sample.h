#pragma once

#include "plugins/api/grid_scan.h"

namespace lucerna::plugins {

/// Some of a scan's points, each as likely as any other.
struct Sample {
  std::vector<StoredPosition> positions;  ///< On the grid, sorted, and all different.
  double share = 1;                       ///< Of the points that take part.
  std::uint64_t pointsTakingPart = 0;

  /// Without the outermost hundredth at each end of each axis.
  [[nodiscard]] StoredBox mainBounds() const;
};

/// Between half of `most` and all of it, or every point if there are fewer. A point's position alone decides,
/// so the order and the budget in which the scan was read do not. Throws Error if no point takes part.
[[nodiscard]] Sample sampleOf(const GridScan& scan, std::size_t most, Progress& progress);

/// Throws the Error for a scan of which no point takes part.
[[noreturn]] void refuseEmpty(const InputScan& scan);

}  // namespace lucerna::plugins
