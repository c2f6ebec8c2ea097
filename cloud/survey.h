#pragma once

#include "cloud/point_source.h"
#include "core/progress.h"

namespace lucerna::cloud {

/// What reading all of a source showed: its exact count, bounds and attribute ranges.
struct Survey {
  ScanInfo info;
  std::uint64_t skipped = 0;  ///< Invalid points, which `info` leaves out.
};

/// Reads every point on `threads` threads, as steps of the current stage of `progress`, one a block.
/// Each piece also goes to `visit`, if given, with its block and the number of the thread that read it.
[[nodiscard]] Survey survey(
    const PointSource& source, Progress& progress, unsigned threads,
    const std::function<void(std::span<const std::byte>, std::size_t block, unsigned worker)>& visit = {});

}  // namespace lucerna::cloud
