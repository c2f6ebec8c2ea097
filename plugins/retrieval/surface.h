#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/mesh.h"

namespace lucerna::retrieval {

using Point = Eigen::Vector3f;
using Triangle = std::array<Point, 3>;

/// What a shape looks like: triangles that need not be joined, about the origin and of a size near 1.
using Surface = std::vector<Triangle>;

/// Leaves out triangles that have no area or no finite corners.
[[nodiscard]] Surface surfaceOfMesh(const Mesh& mesh);

/// Splats each point as a square in the plane of its neighbours, and as wide as they are spread, so that the
/// surface has no holes and its area does not follow the density. Strays are left out.
[[nodiscard]] Surface surfaceOfPoints(std::span<const Vector> points);

/// Twice as long as the triangle is large.
[[nodiscard]] inline Point areaNormalOf(const Triangle& triangle) {
  return (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]);
}

}  // namespace lucerna::retrieval
