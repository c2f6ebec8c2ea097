#include "app/gui/rotation/space.h"

#include <numeric>

namespace lucerna::app::gui {

Space::Space(std::span<const plugins::Volume> volumes)
    : grid(plugins::VolumeFile(volumes[0].file).grid()),
      blocked(plugins::VolumeFile(volumes[0].file).flags()) {
  if (volumes.size() > 1) {
    clearances = plugins::VolumeFile(volumes[1].file).measures();
    widestClearance = std::ranges::max(clearances);
  }
  solid.grid.side = std::min(grid.side, 96);
  solid.isFree = 2 * std::reduce(regions.sizes().begin(), regions.sizes().end()) <= grid.cells();
  solid.colours.resize(solid.grid.cells());
  for (std::uint32_t coarse = 0; coarse < solid.grid.cells(); ++coarse) {
    const std::uint32_t cell = cellOfSolid(solid.grid.stepsOf(coarse));
    if ((blocked[cell] == 0) == solid.isFree)
      solid.colours[coarse] = solid.isFree ? colourOf(cell) : qRgb(215, 95, 85);
  }
}

QRgb Space::colourOf(std::uint32_t cell) const {
  static constexpr std::array<QRgb, 6> hues{0xff5ad1a4, 0xff64b0f5, 0xfff2cd5c,
                                            0xffc79bf2, 0xffb5dd63, 0xff6adfe6};
  if (blocked[cell] != 0) return qRgb(84, 40, 44);
  const QColor hue(hues[regions.regionOf(cell) % hues.size()]);
  const float room = widestClearance > 0 ? clearances[cell] / widestClearance : 1;
  return room >= 0 && room < 1 ? hue.darker(200 - qRound(100 * room)).rgb() : hue.rgb();
}

std::uint32_t Space::cellOfSolid(plugins::RotationGrid::Steps steps) const {
  for (int& step : steps) step = step * grid.side / solid.grid.side;
  return grid.cellAt(steps);
}

}  // namespace lucerna::app::gui
