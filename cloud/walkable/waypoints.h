#pragma once

#include "cloud/walkable/skeleton.h"
#include "core/line_graph.h"

namespace lucerna::cloud::walkable {

/// The skeleton as smooth lines of evenly spaced waypoints, with one for each crossing.
/// Every edge stays on the floor, and clear of its border.
[[nodiscard]] LineGraph placeWaypoints(const Floor& floor, const Skeleton& skeleton, Progress& progress);

}  // namespace lucerna::cloud::walkable
