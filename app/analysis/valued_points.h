#pragma once

#include "plugins/api/input_scan.h"
#include "plugins/api/result.h"

namespace lucerna::app::analysis {

/// Calls `visit` with the stored position and the value of each point of a block.
void forEachValued(const plugins::InputScan& scan, const plugins::Field& field, std::size_t index,
                   const auto& visit) {
  const plugins::NumberedPoints::Block& block = scan.points->blocks()[index];
  const std::size_t recordSize = scan.points->info().layout.recordSize();
  const std::vector<float> values = field.values->read(block.first, block.count);
  scan.points->read(index, [&](std::span<const std::byte> records) {
    for (std::size_t point = 0; point < block.count; ++point)
      visit(cloud::positionOf(&records[point * recordSize]), values[point]);
  });
}

/// The same for each block whose box, in the scan's coordinates, `isWanted`.
void forEachValued(const plugins::InputScan& scan, const plugins::Field& field, Progress& progress,
                   const auto& isWanted, const auto& visit) {
  progress.begin("Measuring", scan.points->blockCount());
  for (std::size_t index = 0; index < scan.points->blockCount(); ++index) {
    if (isWanted(scan.points->blocks()[index].bounds)) forEachValued(scan, field, index, visit);
    progress.advance();
  }
}

/// Calls `visit` with the Morton codes of a cell and of the 26 around it. No coordinate of it may be 0.
void forEachAround(MortonCode cell, const auto& visit) {
  const GridPosition at = gridPosition(cell);
  for (std::uint32_t step = 0; step < 27; ++step)
    visit(mortonCode({at.x + step % 3 - 1, at.y + step / 3 % 3 - 1, at.z + step / 9 - 1}));
}

[[nodiscard]] inline MortonCode codeOf(const Vector& cell) {
  const auto whole = cell.cast<std::uint32_t>().eval();
  return mortonCode({whole.x(), whole.y(), whole.z()});
}

}  // namespace lucerna::app::analysis
