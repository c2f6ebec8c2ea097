#pragma once

#include "cloud/view/placed_scan.h"
#include "core/line_graph.h"
#include "core/progress.h"

namespace lucerna::cloud {

/// The middle of the space where one can walk in the visible scans, with its junctions, across floors and
/// stairs. Its points are on the floor, in the scene. Empty if there is no such space.
[[nodiscard]] LineGraph centreLines(std::span<const PlacedScan> scans, Progress& progress);

}  // namespace lucerna::cloud
