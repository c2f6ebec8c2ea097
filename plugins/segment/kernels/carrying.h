#pragma once

#include "cuda/kernels/point_tree.h"

namespace lucerna::segment {

/// For each point, the value of the nearest of the tree's points. All arrays are in the device's memory, by
/// index.
template <cuda::Processor Kind>
[[nodiscard]] cuda::Buffer<float> valuesOfNearest(cuda::On<Kind> on, const cuda::SortedPoints& points,
                                                  const cuda::TreeView& tree, const float* values);

}  // namespace lucerna::segment
