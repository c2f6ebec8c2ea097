#pragma once

#include <array>
#include <span>

#include "core/cell.h"
#include "core/cell_mapping.h"
#include "cuda/buffer.h"
#include "cuda/on.h"
#include "cuda/pages.h"

namespace lucerna::cuda {

enum class BrushShape { Sphere, Box };

/// How far from the brush's surface a point that was not loaded may fall on the wrong side, in radii.
/// Just under the 1/32 that the manual promises.
inline constexpr double brushTolerance = 0.031;

/// The rows of an affine map into brush space, where the brush has radius 1 and a box lies along the axes.
using ToBrush = std::array<std::array<double, 4>, 3>;

/// Dabs of one brush, over one cube of one scan.
struct BrushJob {
  BrushShape shape;
  std::span<const std::array<double, 3>> centres;  ///< In brush space.
  std::span<const std::array<double, 4>>
      cuts;  ///< Planes that give the distance, in brush space, into what is clipped away.
  ToBrush storedToBrush;
  ToBrush cellToBrush;      ///< From finest cells, counted from the cube's corner.
  double cellHalfDiagonal;  ///< Of a finest cell, in brush space.
  CellMapping mapping;
  const StoredPosition* positions;  ///< The pool's.
  std::span<const Page> pages;      ///< The scan's loaded points; those far from the surface may be left out.
};

/// The cells that the dabs cover: sorted and disjoint, but not compacted. Each loaded point is in them if
/// and only if it is in a dab, and any other point is too unless it is within the tolerance of the surface.
///
/// Tragust (5.4) sorts all loaded points and builds the octree from them alone, which leaves holes between
/// strokes from different distances. Here the brush's shape decides, from the root down, and the loaded
/// points only force further splits. Those beyond the tolerance never can, so only a thin shell is sorted.
template <Processor Kind>
[[nodiscard]] Buffer<Cell> brushCells(On<Kind> on, const BrushJob& job);

}  // namespace lucerna::cuda
