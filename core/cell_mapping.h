#pragma once

#include <array>

#include "core/morton.h"
#include "core/stored_position.h"

namespace lucerna {

/// Takes the stored positions of one scan to the Morton codes of one part of a selection.
struct CellMapping {
  /// The code of a position outside the part's cube. No cell contains it.
  static constexpr MortonCode outside = ~MortonCode{0};

  std::array<double, 3> cellsPerStep;
  std::array<double, 3> cellAtZero;

  [[nodiscard]] LUCERNA_PORTABLE MortonCode code(StoredPosition position) const {
    constexpr double edge = 1 << mortonLevels;
    const double x = position.x * cellsPerStep[0] + cellAtZero[0];
    const double y = position.y * cellsPerStep[1] + cellAtZero[1];
    const double z = position.z * cellsPerStep[2] + cellAtZero[2];
    if (!(x >= 0 && x < edge && y >= 0 && y < edge && z >= 0 && z < edge)) return outside;
    return mortonCode(
        {static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y), static_cast<std::uint32_t>(z)});
  }
};

}  // namespace lucerna
