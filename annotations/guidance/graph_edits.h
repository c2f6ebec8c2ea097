#pragma once

#include "annotations/changes.h"
#include "core/line_graph.h"

// The edits that a curator makes to the guidance graph. Positions are in world coordinates.
namespace lucerna::annotations {

/// New ones, in the order of the points.
[[nodiscard]] std::vector<Waypoint> waypointsOf(const LineGraph& lines);
/// These lines in place of all waypoints.
[[nodiscard]] Changes graphReplaced(std::span<const Waypoint> before, const LineGraph& lines);
/// Links the two, or parts them if they are linked.
[[nodiscard]] Changes linkToggled(const Waypoint& a, const Waypoint& b);
/// With `middle` in the link between the two.
[[nodiscard]] Changes linkSplit(const Waypoint& a, const Waypoint& b, Waypoint middle);
/// Without the waypoint. One that only bends a corridor leaves its two neighbours linked.
[[nodiscard]] Changes waypointRemoved(const Waypoint& waypoint, std::span<const Waypoint> neighbours);

}  // namespace lucerna::annotations
