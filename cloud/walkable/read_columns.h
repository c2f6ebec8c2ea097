#pragma once

#include "cloud/view/placed_scan.h"
#include "cloud/walkable/columns.h"
#include "core/progress.h"

namespace lucerna::cloud::walkable {

/// From the upper levels of the visible scans. The columns are 10 cm wide, or as much wider as it takes to
/// close the surfaces of a sparse scene and to bound the time and memory for a vast one.
[[nodiscard]] Columns readColumns(std::span<const PlacedScan> scans, Progress& progress);

}  // namespace lucerna::cloud::walkable
