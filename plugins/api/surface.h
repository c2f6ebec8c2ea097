#pragma once

#include "cuda/kernels/normals.h"
#include "plugins/api/grid.h"

namespace lucerna::plugins {

/// Points, each with its nearest few and the normal that those give. All but the tree is in the CPU's memory.
struct Surface {
  Surface(const cuda::Device& device, std::vector<StoredPosition> points);

  /// The side of the square that a point has to itself, where this share of the points lies more densely.
  [[nodiscard]] double spacingSteps(double share) const;

  std::vector<StoredPosition> positions;
  cuda::PointTree tree;
  cuda::Buffer<cuda::Neighbours> neighbours;
  cuda::Buffer<cuda::Normal> normals;
};

/// Turns the normals so that neighbours agree, along a minimum spanning tree (Hoppe et al. 1992) whose edges
/// compare a normal with the other's mirror image (Xie et al. 2003), which holds at corners and thin walls.
/// Each connected part then faces so that its lowest level surfaces look up. One without any, such as a lone
/// wall, faces the others' floors, or else `viewpoint`. Returns whether most points were decided by floors.
bool faceOutwards(Surface& surface, const Vector& viewpointSteps);

}  // namespace lucerna::plugins
