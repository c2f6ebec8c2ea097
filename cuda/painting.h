#pragma once

#include <span>
#include <vector>

#include "core/half_spaces.h"
#include "core/selection.h"
#include "cuda/kernels/brush.h"
#include "cuda/kernels/cell_sets.h"

namespace lucerna::cuda {

/// A stretch of a stroke: one brush, pressed down at one place or at a few. In the scene, in metres.
struct Dabs {
  BrushShape shape = BrushShape::Sphere;
  SetOperation operation = SetOperation::Add;
  double radiusMetres = 1;                             ///< Of a box: half its edge.
  Eigen::Matrix3d axes = Eigen::Matrix3d::Identity();  ///< Of a box, as columns.
  std::vector<Vector> centres;
  HalfSpaces kept;  ///< They change nothing outside it. Its planes give metres.

  /// A box around all that these dabs can change, in the frame that `toScene` starts from.
  [[nodiscard]] Box reach(const Transform& toScene) const;
};

/// A scan under the brush.
struct PaintedScan {
  ScanId id;
  Quantisation quantisation;
  Box bounds;  ///< In its own coordinates.
  Transform scanToScene = Transform::Identity();
  const StoredPosition* positions = nullptr;  ///< The pool's, in the device's memory.
  std::span<const Page> loadedPages;          ///< May be none. Their points are selected exactly.
};

/// `selection` after the dabs. Throws Error for a brush that is too large for the scan's precision.
[[nodiscard]] Selection painted(const Device& device, Selection selection, const PaintedScan& scan,
                                const Dabs& dabs);

}  // namespace lucerna::cuda
