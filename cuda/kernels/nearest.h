#pragma once

#include <array>

#include "cuda/kernels/point_tree.h"
#include "cuda/offset.h"

namespace lucerna::cuda {

/// The point that is nearest to a query.
struct Nearest {
  static constexpr std::uint32_t none = ~0U;

  std::uint32_t index;
  float squaredSteps;
};

/// What a search starts from.
struct Start {
  float squaredSteps;  ///< Only what is nearer counts, and a query with nothing nearer gets this.
  bool testsAllPairs = false;
};
inline constexpr Start fromAfar{anyDistance};

// These take and fill arrays in the device's memory, by the queries' indices. Queries are another tree's
// points, or the same tree's. Every answer is exact, and the same on both processors.

/// Asks for the squared distance from each query to the tree's nearest point. By default there is no query.
struct Way {
  SortedPoints queries{};
  TreeView tree{};
  float* squaredSteps = nullptr;
};

/// Two at once, so that the slowest packs of the first do not keep the GPU waiting.
template <Processor Kind>
void measureToNearest(On<Kind> on, const std::array<Way, 2>& ways, Start start);

/// Of equally near points it finds one.
template <Processor Kind>
void findNearest(On<Kind> on, const SortedPoints& queries, const TreeView& tree, float withinSquaredSteps,
                 Nearest* nearest);

/// The nearest few of a point in its own tree, nearest first. It is among them itself.
struct Neighbours {
  static constexpr int count = 12;

  Nearest each[count];
};

template <Processor Kind>
void findNeighbours(On<Kind> on, const TreeView& tree, Neighbours* neighbours);

}  // namespace lucerna::cuda
