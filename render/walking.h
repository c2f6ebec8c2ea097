#pragma once

#include "render/points/point_scene.h"

namespace lucerna::render {

/// Where a walker's eye is after a level step: it slides along walls, and follows the floor and its stairs.
/// Where no floor is loaded it keeps its height.
[[nodiscard]] Vector walked(PointScene& points, const Vector& eye, const Vector& step);

}  // namespace lucerna::render
