#pragma once

#include "cuda/kernels/splatting.h"

namespace lucerna::cuda {

/// A place in the picture, and how far from it a small point still counts.
struct Aim {
  float x;
  float y;
  float tolerancePixels;
};

/// The point of `pages` whose disc is in front at the aim, or `noKey`. It needs no picture, so it is the
/// same however the points are drawn. `pages` are in the CPU's memory.
template <Processor Kind>
[[nodiscard]] DepthKey pick(On<Kind> on, Aim aim, const StoredPosition* positions,
                            std::span<const Page> pages, const Projection& projection, Detail detail,
                            PointStyle style);

}  // namespace lucerna::cuda
