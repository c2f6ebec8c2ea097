#pragma once

#include "render/plan/nearest_points.h"

namespace lucerna::render {

/// In the drawing. One that is closed ends where it starts.
using Outline = std::vector<Eigen::Vector2d>;

/// Lines along the middle of the bands that the points up to a depth make in the picture: where a thin slab
/// cuts surfaces. Stray points make none.
[[nodiscard]] std::vector<Outline> outlinesOf(const NearestPoints& points, double depthMetres,
                                              Progress& progress);

}  // namespace lucerna::render
