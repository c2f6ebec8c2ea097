#include "cloud/walkable/floor_parts.h"

#include <algorithm>

namespace lucerna::cloud::walkable {
namespace {

constexpr double leastSquareMetres = 1.5;
/// A part beside a larger one is a speck, unless it has this area or this share of the other's.
constexpr double ampleSquareMetres = 30;
constexpr double ampleShare = 0.2;

/// In cells.
struct Part {
  double area = 0;
  double scanned = 0;
  double overAnother = 0;  ///< Those with a cell of another part somewhere below.
  double rim = 0;
  double walledRim = 0;

  [[nodiscard]] bool isWalled() const { return walledRim > 0.3 * rim; }
  /// Points do not tell which side of a surface was seen. But walls rise from a floor, and hang from a
  /// ceiling.
  [[nodiscard]] bool isCeiling() const { return overAnother > 0.3 * area && !isWalled(); }
  [[nodiscard]] bool isReal() const { return scanned > 0.2 * area && !isCeiling(); }
};

Part flood(const Floor& floor, Index seed, Index label, std::vector<Index>& labels) {
  Part part;
  labels[seed] = label;
  for (std::vector<Index> pending{seed}; !pending.empty();) {
    const FloorCell& cell = floor.cells[pending.back()];
    const Index index = pending.back();
    pending.pop_back();
    bool onRim = false;
    for (int side = 0; side < sides; ++side) {
      onRim |= !floor.isWalkable(cell.beside[side]);
      for (const Index other : {cell.beside[side], floor.diagonal(index, side)}) {
        if (!floor.isWalkable(other) || labels[other] != none) continue;
        labels[other] = label;
        pending.push_back(other);
      }
    }
    part.area += 1;
    part.scanned += cell.gap == 0 ? 1 : 0;
    part.rim += onRim ? 1 : 0;
    part.walledRim += onRim && cell.walled ? 1 : 0;
  }
  return part;
}

bool isOverAnotherPart(const Floor& floor, Index cell, const std::vector<Index>& labels) {
  const FloorCell& upper = floor.cells[cell];
  for (Index other = floor.firstInColumn[upper.column]; other != none;
       other = floor.cells[other].nextInColumn) {
    const FloorCell& lower = floor.cells[other];
    if (lower.clearance > 0 && lower.layer < upper.layer && labels[other] != labels[cell]) return true;
  }
  return false;
}

}  // namespace

void keepRealParts(Floor& floor, Progress& progress) {
  progress.begin("Telling floors from ceilings", floor.size());
  std::vector<Index> labels(floor.size(), none);
  std::vector<Part> parts;
  for (Index cell = 0; cell < floor.size(); ++cell) {
    if (!floor.isWalkable(cell) || labels[cell] != none) continue;
    parts.push_back(flood(floor, cell, static_cast<Index>(parts.size()), labels));
    progress.advance(static_cast<std::uint64_t>(parts.back().area));
  }
  for (Index cell = 0; cell < floor.size(); ++cell) {
    if (labels[cell] != none && isOverAnotherPart(floor, cell, labels)) parts[labels[cell]].overAnother += 1;
  }

  double largest = 0;
  for (const Part& part : parts) largest = std::max(largest, part.isReal() ? part.area : 0);
  const double cellsPerSquareMetre = std::pow(floor.coarseness() / floor.columns.widthMetres(), 2);
  const double least = std::clamp(ampleShare * largest, leastSquareMetres * cellsPerSquareMetre,
                                  ampleSquareMetres * cellsPerSquareMetre);
  for (Index cell = 0; cell < floor.size(); ++cell) {
    if (labels[cell] == none) continue;
    const Part& part = parts[labels[cell]];
    floor.cells[cell].walkable = part.isReal() && part.area >= least;
  }
}

}  // namespace lucerna::cloud::walkable
