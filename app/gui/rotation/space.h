#pragma once

#include <QColor>

#include "plugins/api/result.h"
#include "plugins/api/volume_file.h"

namespace lucerna::app::gui {

/// A result's grid of rotations, in memory.
struct Space {
  /// Slow: for a worker.
  explicit Space(std::span<const plugins::Volume> volumes);

  /// A hue for each free region, brighter with more clearance.
  [[nodiscard]] QRgb colourOf(std::uint32_t cell) const;

  plugins::RotationGrid grid;
  std::vector<std::uint8_t> blocked;
  plugins::FreeRegions regions{grid, blocked};
  std::vector<float> clearances;  ///< If they were measured.
  float widestClearance = 0;

  /// For the picture of the volume: a coarser grid, with the colours of whichever kind of cell is rarer, and
  /// 0 elsewhere.
  struct Solid {
    plugins::RotationGrid grid;
    std::vector<QRgb> colours;
    bool isFree = true;
  } solid;

  /// The cell that one of the solid's stands for.
  [[nodiscard]] std::uint32_t cellOfSolid(plugins::RotationGrid::Steps steps) const;
};

}  // namespace lucerna::app::gui
