#pragma once

#include <span>

#include "core/portable.h"
#include "core/stored_position.h"
#include "cuda/buffer.h"
#include "cuda/on.h"

namespace lucerna::cuda {

/// Positions, an array for each axis. Each array may be read for 32 entries past its end.
struct PositionArrays {
  std::int32_t* x;
  std::int32_t* y;
  std::int32_t* z;

  [[nodiscard]] LUCERNA_PORTABLE StoredPosition operator[](std::size_t at) const {
    return {x[at], y[at], z[at]};
  }
  LUCERNA_PORTABLE void set(std::size_t at, StoredPosition position) const {
    x[at] = position.x;
    y[at] = position.y;
    z[at] = position.z;
  }
  [[nodiscard]] LUCERNA_PORTABLE PositionArrays from(std::size_t first) const {
    return {x + first, y + first, z + first};
  }
};

/// Points in Morton order, so that neighbours in the arrays are near in space. A point's `place` is where it
/// stands here, and its index is where it stood in the input.
struct SortedPoints {
  PositionArrays positions;
  std::uint32_t* indices;  ///< By place.
  std::uint32_t count;

  [[nodiscard]] SortedPoints slice(std::uint32_t first, std::uint32_t most) const {
    if (first >= count) return {};
    return {positions.from(first), indices + first, count - first < most ? count - first : most};
  }
};

/// From 1 to 32 nodes or points that follow one another.
struct Children {
  std::uint32_t bits;

  [[nodiscard]] LUCERNA_PORTABLE static Children between(std::uint32_t first, std::uint32_t end) {
    return {first << 5 | (end - first - 1)};
  }
  [[nodiscard]] LUCERNA_PORTABLE std::uint32_t first() const { return bits >> 5; }
  [[nodiscard]] LUCERNA_PORTABLE int count() const { return static_cast<int>(bits & 31) + 1; }
};

/// What kernels capture of a PointTree. The leaves come first among the nodes, and all are equally deep.
struct TreeView {
  static constexpr int mostLevels = 6;

  SortedPoints points;
  PositionArrays lows;  ///< The corners of the nodes' boxes.
  PositionArrays highs;
  Children* children;
  std::uint32_t leaves;
  Children top;
};

/// A hierarchy of boxes over points, for cuda/search.h. A node has 16 children on average, so that a pack
/// looks at them all at once. Its borders are those of the largest octree cubes nearby.
struct PointTree {
  static constexpr std::size_t mostPoints = std::size_t{1} << 25;

  Buffer<std::int32_t> memory;
  TreeView view{};
};

/// `positions` are in the device's memory, `mostPoints` at most, and have no negative coordinate. There may
/// be none. The tree has its own copy.
template <Processor Kind>
[[nodiscard]] PointTree buildTree(On<Kind> on, std::span<const StoredPosition> positions);

}  // namespace lucerna::cuda
