#pragma once

#include "core/mesh.h"
#include "plugins/rotation/kernels/classify.h"

namespace lucerna::rotation {

/// The kernels' coordinates.
struct Frame {
  Vector pivot;
  double reachMetres;

  [[nodiscard]] Vector of(const Vector& scene) const { return (scene - pivot) / reachMetres; }
};

[[nodiscard]] inline Point pointOf(const Vector& vector) {
  return {static_cast<float>(vector.x()), static_cast<float>(vector.y()), static_cast<float>(vector.z())};
}

/// Without those that are surely farther from the pivot than `radius`. Much larger ones are cut up first, or
/// floats would be too coarse for the part that matters.
[[nodiscard]] std::vector<Triangle> trianglesWithin(const Mesh& mesh, const Frame& frame, double radius);

[[nodiscard]] Hierarchy hierarchyOf(const std::vector<Triangle>& triangles);
[[nodiscard]] Hierarchy hierarchyOf(const std::vector<Point>& points);

}  // namespace lucerna::rotation
