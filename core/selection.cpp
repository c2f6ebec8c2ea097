#include "core/selection.h"

#include <algorithm>
#include <bit>

namespace lucerna {

CellMapping CellGrid::mapping(const Quantisation& quantisation) const {
  const Vector perStep = quantisation.scale.cwiseQuotient(cellSize);
  const Vector atZero = (quantisation.offset - origin).cwiseQuotient(cellSize);
  return {{perStep.x(), perStep.y(), perStep.z()}, {atZero.x(), atZero.y(), atZero.z()}};
}

SelectionPart::SelectionPart(ScanId scan, CellGrid grid, std::vector<Cell> cells)
    : scan_(scan), grid_(std::move(grid)), cells_(std::make_shared<std::vector<Cell>>(std::move(cells))) {
  // Masked to one axis, Morton codes compare as that coordinate does.
  constexpr MortonCode zBits = spreadBits(~0U);
  for (int axis = 0; axis < 3; ++axis) {
    const int shift = 2 - axis;
    MortonCode low = zBits;
    MortonCode high = 0;
    for (const Cell cell : *cells_) {
      low = std::min(low, cell.begin() >> shift & zBits);
      high = std::max(high, (cell.end() - 1) >> shift & zBits);
    }
    bounds_.min()[axis] = grid_.origin[axis] + gatherBits(low) * grid_.cellSize[axis];
    bounds_.max()[axis] = grid_.origin[axis] + (gatherBits(high) + 1) * grid_.cellSize[axis];
  }
}

bool operator==(const SelectionPart& a, const SelectionPart& b) {
  return a.scan_ == b.scan_ && a.grid_ == b.grid_ && (a.cells_ == b.cells_ || *a.cells_ == *b.cells_);
}

std::size_t Selection::cellCount() const {
  std::size_t count = 0;
  for (const SelectionPart& part : parts) count += part.cells().size();
  return count;
}

SelectionFilter::SelectionFilter(const Selection& selection, ScanId scan, const Quantisation& quantisation) {
  for (const SelectionPart& part : selection.parts) {
    if (part.scan() == scan) parts_.emplace_back(part, part.grid().mapping(quantisation));
  }
}

bool SelectionFilter::reaches(const Box& scanBox) const {
  return std::ranges::any_of(parts_,
                             [&](const auto& part) { return part.first.bounds().intersects(scanBox); });
}

bool SelectionFilter::contains(StoredPosition position) const {
  return std::ranges::any_of(
      parts_, [&](const auto& part) { return part.first.view().contains(part.second.code(position)); });
}

}  // namespace lucerna
