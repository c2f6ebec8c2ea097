#pragma once

#include "core/progress.h"
#include "cuda/buffer.h"
#include "cuda/on.h"
#include "plugins/rotation/kernels/distances.h"

// Positions are from the pivot, and lengths are in reaches: the distance of the body's farthest vertex.
namespace lucerna::rotation {

/// Surfaces this near touch. It is some ten times what floats round off.
inline constexpr float tolerance = 2e-6F;

/// A box around some triangles or points, at any angle, and the shell about the pivot that they lie in.
struct alignas(16) Node {
  Axes axes;
  Point centre;
  Point half;
  float nearest;
  float farthest;
  float size;
  std::uint32_t first;  ///< Of its two children, or in a leaf, its triangle or points.
  std::uint32_t count;  ///< 0 unless it is a leaf.
};

/// Of triangles or of points. The first node is the root. Empty if nothing is within reach.
struct Hierarchy {
  std::vector<Node> nodes;
  std::vector<Triangle> triangles;
  std::vector<Point> points;
};

struct Question {
  int side;
  float margin;  ///< What comes this near collides.
  float range;   ///< How far to measure clearances, or 0 for none.
  float metresPerReach;
};

/// A value for each cell, in the device's memory.
struct Answers {
  cuda::Buffer<std::uint8_t> colliding;
  cuda::Buffer<float> clearances;  ///< In metres, and 0 where it collides.
};

/// Classifies the roll-pitch-yaw grid. The paper tries each pair of triangles in each cell. Here blocks of 32
/// cells descend both hierarchies, and a rotation that two cells share is tried once.
template <cuda::Processor Kind>
[[nodiscard]] Answers classify(cuda::On<Kind> on, const Hierarchy& body, const Hierarchy& obstacle,
                               Question question, Progress& progress);

}  // namespace lucerna::rotation
