#pragma once

#include "core/colour.h"
#include "cuda/kernels/point_tree.h"
#include "cuda/plane_fit.h"

namespace lucerna::segment {

/// The space that quick shift works in. Each scale is a difference that counts as 1.
struct ShiftScales {
  float steps;
  float colour = 60;  ///< Of channels from 0 to 255.
  float sine = 0.3F;  ///< Of the angle between two normals.

  /// Beyond these a neighbour adds nothing to the density, and cannot be a parent.
  static constexpr float densityReach = 3;
  static constexpr float parentReach = 2;
};

/// Quick shift (Vedaldi and Soatto 2008): each point's density, then as its parent the nearest point with a
/// higher one. Returns the index of each point's root. The bell is (1 - d²/9)^4, which unlike exp is the same
/// on both processors. The arrays are in the device's memory, by index.
template <cuda::Processor Kind>
[[nodiscard]] cuda::Buffer<std::uint32_t> quickShift(cuda::On<Kind> on, const cuda::TreeView& tree,
                                                     const Colour* colours, const cuda::Normal* normals,
                                                     ShiftScales scales);

}  // namespace lucerna::segment
