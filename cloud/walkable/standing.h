#pragma once

#include "cloud/walkable/occupancy.h"

// Where a walker can stand, and what can be reached from there.
namespace lucerna::cloud {

inline constexpr double eyeHeightMetres = 1.6;

/// The floor under a place in the open, if there is one within `depthMetres`.
[[nodiscard]] std::optional<Vector> floorUnder(const Occupancy& space, const Vector& place,
                                               double depthMetres);

/// The eye of somebody at a waypoint, who stoops under a low ceiling. The waypoint is on the floor, or above
/// it.
[[nodiscard]] Vector eyeOver(const Occupancy& space, const Vector& waypoint);

/// The index of the first of `eyes` from which `place` can be reached with no wall between: in sight, or
/// round one corner as in a niche. A place on a wall is reached from the wall's own side, and one inside a
/// wall from the side that it is nearest to.
[[nodiscard]] std::optional<std::size_t> firstToReach(const Occupancy& space, std::span<const Vector> eyes,
                                                      const Vector& place);

}  // namespace lucerna::cloud
