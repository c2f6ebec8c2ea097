#pragma once

#include "cuda/kernels/normals.h"

namespace lucerna::change {

/// In steps of the grid.
struct Scales {
  float radius;  ///< Of the cylinder.
  float normalRadius;
  float depth;  ///< How far the cylinder reaches each way.

  /// How far along the axis a surface's points may be from its middle.
  [[nodiscard]] LUCERNA_PORTABLE float thickness() const { return 1.5F * radius; }
  /// No point further from another has a say in its change.
  [[nodiscard]] float reach() const { return depth + normalRadius + 4 * thickness(); }
};

/// Points whose normals face outwards, to turn others by. In the device's memory.
struct Compass {
  cuda::TreeView tree;
  const StoredPosition* positions;
  const cuda::Neighbours* neighbours;
  const cuda::Normal* normals;
};

/// For each point, in the device's memory. Both are NaN where either scan has too few points in the cylinder.
struct Changes {
  cuda::Buffer<float> distances;  ///< Along the outward normal, from the point's own scan to the other.
  cuda::Buffer<float> errors;     ///< The standard error of that.
};

/// M3C2 (Lague, Brodu and Leroux 2013). The core points are the centres of cubes of about half the radius,
/// and a point gets its cube's values. The paper averages all points in the cylinder. Here only those of the
/// nearest surface count, so the far side of a wall does not. The results are in steps times `factor`.
template <cuda::Processor Kind>
[[nodiscard]] Changes measureChanges(cuda::On<Kind> on, std::span<const StoredPosition> positions,
                                     const cuda::TreeView& own, const cuda::TreeView& other,
                                     const Compass& compass, Scales scales, float factor);

}  // namespace lucerna::change
