#pragma once

#include "cloud/walkable/columns.h"
#include "core/progress.h"

namespace lucerna::cloud::walkable {

/// A column's worth of a surface that has head room.
struct FloorCell {
  Index column;
  int layer;
  /// The cells within a step of it. They link back.
  std::array<Index, sides> beside{none, none, none, none};
  Index nextInColumn = none;
  std::uint8_t gap = 0;  ///< 0 if it was scanned; in a hole, how many cells it is from one that was.
  bool walkable = true;
  bool walled = false;  ///< Whether the nearest border of the floor is the foot of a wall.
  /// To the nearest column that is not floor, in fifths of a column's width.
  std::uint16_t clearance = 0;
};

/// Surfaces as linked cells: a grid nearby, though one storey may pass over another.
struct Floor {
  static constexpr int clearancePerColumn = 5;

  const Columns& columns;
  std::vector<FloorCell> cells;
  std::vector<Index> firstInColumn;

  [[nodiscard]] Index size() const { return static_cast<Index>(cells.size()); }
  [[nodiscard]] bool isWalkable(Index cell) const { return cell != none && cells[cell].walkable; }
  /// The cell between `side` and the side to its left, or `none`.
  [[nodiscard]] Index diagonal(Index cell, int side) const {
    const Index next = cells[cell].beside[side];
    return next == none ? none : cells[next].beside[leftOf(side)];
  }
  [[nodiscard]] Vector position(Index cell) const {
    const Eigen::Vector2d place = columns.place(cells[cell].column).cast<double>() * columns.widthMetres();
    return {place.x(), place.y(), cells[cell].layer * Columns::layerMetres};
  }
  [[nodiscard]] double clearanceMetres(Index cell) const {
    return cells[cell].clearance * columns.widthMetres() / clearancePerColumn;
  }
  /// 1 at the scale of a walker. Lengths such as that of the shortest branch grow by it where the columns are
  /// too wide to show them.
  [[nodiscard]] double coarseness() const { return std::max(1.0, columns.widthMetres() / 0.25); }
};

/// Every surface with head room that is not too steep, with its holes closed. The tops of ceilings are among
/// them. Clearances are not set.
[[nodiscard]] Floor findFloor(const Columns& columns, Progress& progress);

}  // namespace lucerna::cloud::walkable
