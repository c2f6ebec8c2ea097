#include "cloud/walkable/floor_parts.h"

#include <algorithm>
#include <bit>

namespace lucerna::cloud::walkable {
namespace {

constexpr double leastSquareMetres = 1.5;
/// A part beside a larger one is a speck, unless it has this area or this share of the other's.
constexpr double ampleSquareMetres = 30;
constexpr double ampleShare = 0.2;
/// How far beyond a part's rim a wall or a drop is looked for.
constexpr int lookoutColumns = 7;

/// In cells.
struct Part {
  double area = 0;
  double scanned = 0;
  double overAnother = 0;
  double underAnother = 0;
  double rim = 0;
  double rimAtWall = 0;
  double rimAtDrop = 0;

  /// Points do not tell which side of a surface was seen. But a ceiling or a roof has a floor below it or
  /// around it. So has an upper storey, which is told by the walls that rise from it. Without a ceiling of
  /// its own it needs more of them, as taller rooms may stand beside a roof.
  [[nodiscard]] bool isLid() const {
    const double wallsOfAStorey = underAnother > 0.5 * area ? 0.4 : 0.8;
    return rimAtWall < wallsOfAStorey * rim && (overAnother > 0.5 * area || rimAtDrop > 0.6 * rim);
  }
  [[nodiscard]] bool isReal() const { return scanned > 0.2 * area && !isLid(); }
};

class Parts {
public:
  Parts(const Floor& floor, Progress& progress) : floor_(floor), labels_(floor.size(), none) {
    for (Index cell = 0; cell < floor.size(); ++cell) {
      if (floor.isWalkable(cell) && labels_[cell] == none) flood(cell);
    }
    for (Index cell = 0; cell < floor.size(); ++cell) {
      if (cell % cellsPerAdvance == 0) progress.advance(cellsPerAdvance);
      if (floor.isWalkable(cell)) survey(cell);
    }
  }

  [[nodiscard]] const std::vector<Part>& all() const { return parts_; }
  [[nodiscard]] const Part& of(Index cell) const { return parts_[labels_[cell]]; }

private:
  void flood(Index seed) {
    labels_[seed] = static_cast<Index>(parts_.size());
    parts_.emplace_back();
    for (std::vector<Index> pending{seed}; !pending.empty();) {
      const Index cell = pending.back();
      pending.pop_back();
      for (int side = 0; side < sides; ++side) {
        for (const Index other : {floor_.cells[cell].beside[side], floor_.diagonal(cell, side)}) {
          if (labels_[other] != none || !floor_.cells[other].walkable) continue;
          labels_[other] = labels_[seed];
          pending.push_back(other);
        }
      }
    }
  }

  void survey(Index index) {
    const FloorCell& cell = floor_.cells[index];
    Part& part = parts_[labels_[index]];
    part.area += 1;
    part.scanned += cell.gap == 0 ? 1 : 0;
    part.overAnother += hasOtherFloorBelow(cell.column, index) ? 1 : 0;
    part.underAnother +=
        floor_.cellIn(cell.column, cell.layer + 1, std::numeric_limits<int>::max()) != none ? 1 : 0;
    for (int side = 0; side < sides; ++side) {
      if (floor_.isWalkable(cell.beside[side])) continue;
      std::uint64_t body = 0;
      bool drops = false;
      Index column = floor_.columns.beside(cell.column, side);
      for (int done = 0; done < lookoutColumns && column != none; ++done) {
        body |= floor_.bodyLayers(column, cell.layer);
        drops = drops || hasOtherFloorBelow(column, index);
        column = floor_.columns.beside(column, side);
      }
      part.rim += 1;
      part.rimAtWall += std::popcount(body) >= 3 && body >> floor_.bodyHeight / 2 != 0 ? 1 : 0;
      part.rimAtDrop += drops ? 1 : 0;
    }
  }

  /// The margins of parts count, though they have no label: a ceiling is wider than where a walker fits.
  [[nodiscard]] bool hasOtherFloorBelow(Index column, Index cell) const {
    for (Index other = floor_.firstInColumn[column]; other != none;
         other = floor_.cells[other].nextInColumn) {
      const FloorCell& lower = floor_.cells[other];
      if (lower.clearance > 0 && lower.layer + floor_.stepHeight < floor_.cells[cell].layer &&
          labels_[other] != labels_[cell])
        return true;
    }
    return false;
  }

  const Floor& floor_;
  std::vector<Index> labels_;
  std::vector<Part> parts_;
};

}  // namespace

void keepRealParts(Floor& floor, Progress& progress) {
  progress.begin("Telling floors from ceilings", floor.size());
  const Parts parts(floor, progress);
  double largest = 0;
  for (const Part& part : parts.all()) largest = std::max(largest, part.isReal() ? part.area : 0);
  const double cellsPerSquareMetre = std::pow(floor.coarseness() / floor.columns.widthMetres(), 2);
  const double least = std::clamp(ampleShare * largest, leastSquareMetres * cellsPerSquareMetre,
                                  ampleSquareMetres * cellsPerSquareMetre);
  for (Index cell = 0; cell < floor.size(); ++cell) {
    if (floor.isWalkable(cell))
      floor.cells[cell].walkable = parts.of(cell).isReal() && parts.of(cell).area >= least;
  }
}

}  // namespace lucerna::cloud::walkable
