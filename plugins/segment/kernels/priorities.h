#pragma once

#include "core/stored_box.h"
#include "cuda/kernels/point_tree.h"

namespace lucerna::segment {

/// How points are drawn for a sample.
struct Drawing {
  float spacingSteps;  ///< That of most points.
  std::uint64_t seed;

  /// No point further from another has a say in its weight.
  [[nodiscard]] LUCERNA_PORTABLE float reachSteps() const { return 4 * spacingSteps; }
};

/// A priority's bits above a point's index, so that the lowest keys are the sample.
using PriorityKey = std::uint64_t;

struct Priorities {
  cuda::Buffer<PriorityKey> keys;  ///< Sorted.
  cuda::Buffer<float> contours;    ///< By index: 0 within a plane, and 1 on an edge or a rim.
};

/// Contour-preserving resampling (Chen et al. 2018). The graph's high-pass filter gives a point's offset from
/// the mean of its neighbours. A point weighs up to four times as much for that, and more where points are
/// sparse, which evens out the density. Its priority is a random number over its weight (Duffield et al.
/// 2007), and depends only on the seed, its position and its neighbours.
///
/// Only points in `box` with a priority below `limit` get a key.
template <cuda::Processor Kind>
[[nodiscard]] Priorities prioritise(cuda::On<Kind> on, const cuda::TreeView& tree, Drawing drawing,
                                    StoredBox box, float limit);

}  // namespace lucerna::segment
