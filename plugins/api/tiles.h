#pragma once

#include <functional>

#include "plugins/api/context.h"
#include "plugins/api/grid_scan.h"

namespace lucerna::plugins {

/// A box of the grid that is small enough to work on at once.
struct Tile {
  StoredBox core;                   ///< The tiles' cores do not overlap, and hold every point.
  std::vector<LoadedPoints> scans;  ///< Of each scan, the points in the core and in the margin around it.
};

/// How many points a tool can have in hand, if each takes this much of the CPU's or the device's memory.
[[nodiscard]] std::size_t pointsThatFit(const Context& context, std::span<const GridScan> scans,
                                        std::size_t bytesPerPoint);

/// Loads the scans a tile at a time, each with `mostPoints` at most, as a stage of `progress`. Throws Error
/// if the margin alone holds more.
void forEachTile(std::span<const GridScan> scans, double marginSteps, std::size_t mostPoints,
                 const std::string& stage, Progress& progress, const std::function<void(Tile&)>& work);

}  // namespace lucerna::plugins
