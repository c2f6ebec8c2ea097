#pragma once

#include "cloud/scan_info.h"
#include "core/morton.h"

namespace lucerna::cloud::octree {

/// An inner node keeps one point from each of its cells this many levels down: 128 a side.
inline constexpr int sampleLevels = 7;
/// The root cube has 2^32 finest cells a side.
inline constexpr int gridLevels = 32;

/// The root cube, and where in it a stored position lies.
class Grid {
public:
  /// A cube a little larger than `bounds`, so that bounds which a header has rounded still do. In a CRS of
  /// degrees it is a cube in metres.
  Grid(const Box& bounds, const ScanInfo& info);

  [[nodiscard]] const Box& cube() const { return cube_; }
  /// Nodes of this level are never split, since their points are as good as the same.
  [[nodiscard]] int deepestLevel() const { return deepestLevel_; }
  /// Whether the cube holds `bounds` without wasting a level.
  [[nodiscard]] bool suits(const Box& bounds, const ScanInfo& info) const;

  /// The nearest finest cell.
  [[nodiscard]] GridPosition cell(StoredPosition position) const {
    const auto along = [this](int axis, std::int32_t steps) {
      const double cell = steps * cellsPerStep_[axis] + cellAtZero_[axis];
      return static_cast<std::uint32_t>(std::min(std::max(0.0, cell), 4294967295.0));
    };
    return {along(0, position.x), along(1, position.y), along(2, position.z)};
  }

private:
  Box cube_;
  Vector cellsPerStep_;
  Vector cellAtZero_;
  int deepestLevel_ = 0;
};

}  // namespace lucerna::cloud::octree
