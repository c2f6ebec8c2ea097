#include "plugins/api/input_scan.h"

#include <algorithm>

namespace lucerna::plugins {

void RegionFilter::add(const SelectionPart& part, const Quantisation& quantisation,
                       const Transform& scanToPart) {
  // Worked out as CellGrid::mapping does, so that a scan's own region holds just the points that light up.
  Transform storedToCell = scanToPart * quantisation.storedToScan();
  storedToCell.translation() -= part.grid().origin;
  storedToCell.affine().array().colwise() /= part.grid().cellSize.array();
  parts_.push_back({part, part.bounds().transformed(scanToPart.inverse()), storedToCell});
}

bool RegionFilter::reaches(const Box& scanBox) const {
  return std::ranges::any_of(parts_, [&](const Part& part) { return part.scanBounds.intersects(scanBox); });
}

bool RegionFilter::contains(StoredPosition position) const {
  return std::ranges::any_of(parts_, [&](const Part& part) {
    const Vector cell = part.storedToCell * Vector(position.x, position.y, position.z);
    if (!(cell.minCoeff() >= 0 && cell.maxCoeff() < 1 << mortonLevels)) return false;
    const auto whole = cell.cast<std::uint32_t>().eval();
    return part.cells.view().contains(mortonCode({whole.x(), whole.y(), whole.z()}));
  });
}

bool InputScan::takesPart(StoredPosition position) const {
  return (!within || within->contains(position)) && !(excluded && excluded->contains(position));
}

}  // namespace lucerna::plugins
