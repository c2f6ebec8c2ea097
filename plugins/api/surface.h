#pragma once

#include "cuda/kernels/normals.h"
#include "plugins/api/grid.h"

namespace lucerna::plugins {

[[nodiscard]] inline Vector vectorOf(const cuda::Normal& normal) {
  return {normal.x, normal.y, normal.z};
}

/// Points, each with its nearest few and the normal that those give. All but the tree is in the CPU's memory.
struct Surface {
  Surface(const cuda::Device& device, std::vector<StoredPosition> points);

  /// The side of the square that a point has to itself, where this share of the points lies more densely.
  [[nodiscard]] double spacingSteps(double share) const;

  /// Fits the normals to all within the radius, wherever that is more than the nearest few, which may lie
  /// within the noise.
  void smoothNormals(const cuda::Device& device, float radiusSteps);

  std::vector<StoredPosition> positions;
  cuda::PointTree tree;
  cuda::Buffer<cuda::Neighbours> neighbours;
  cuda::Buffer<cuda::Normal> normals;
};

}  // namespace lucerna::plugins
