#pragma once

#include <vector>

#include "core/geometry.h"
#include "core/id.h"

namespace lucerna::annotations {

using WaypointId = Id<struct WaypointKind>;

inline constexpr std::size_t maxWaypoints = 1'000'000;
/// Of one waypoint.
inline constexpr std::size_t maxLinks = 1'000;

/// A node of the guidance graph. Two are linked if either names the other, and a name that no waypoint has
/// means nothing. So removing one, and undoing that, touches no other.
struct Waypoint {
  WaypointId id = WaypointId::random();
  Vector position = Vector::Zero();  ///< On the floor, in world coordinates.
  std::vector<WaypointId> links;

  friend bool operator==(const Waypoint&, const Waypoint&) = default;
};

/// Throws Error if its position is not finite, or it has too many links.
void check(const Waypoint& waypoint);

}  // namespace lucerna::annotations
