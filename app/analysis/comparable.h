#pragma once

#include "app/scan_frame.h"
#include "plugins/api/input_scan.h"

namespace lucerna::app::analysis {

struct FramedScan {
  const plugins::InputScan& scan;
  ScanFrame frame;
  Transform unplacedToScene;
};

/// Throws Error unless distances between the scans mean something, as they stand in the world's scene.
/// Returns remarks on what was converted or assumed. `mayLieApart` is for a tool that is told how they fit
/// together.
[[nodiscard]] std::vector<std::string> requireComparable(std::span<const FramedScan> scans,
                                                         const World& world, bool mayLieApart);

}  // namespace lucerna::app::analysis
