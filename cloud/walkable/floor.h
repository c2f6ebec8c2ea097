#pragma once

#include "cloud/walkable/columns.h"
#include "core/progress.h"

namespace lucerna::cloud::walkable {

/// How often long loops over cells report their progress.
inline constexpr Index cellsPerAdvance = 4096;

/// A column's worth of a surface that has head room.
struct FloorCell {
  Index column;
  int layer;
  /// The cells within a step of it. They link back.
  std::array<Index, sides> beside{none, none, none, none};
  Index nextInColumn = none;
  std::uint8_t gap = 0;  ///< 0 if it was scanned; in a hole, how many cells it is from one that was.
  bool walkable = false;

  /// To the nearest column that is not floor, in fifths of a column's width.
  std::uint16_t clearance = 0;
};

/// Surfaces as linked cells: a grid nearby, though one storey may pass over another.
struct Floor {
  static constexpr int clearancePerColumn = 5;

  /// Gaps of this many cells are those between a scan's points.
  static constexpr int samplingGap = 2;

  const Columns& columns;
  int stepHeight;  ///< The layers that a walker steps over.
  int bodyHeight;  ///< Those above them, which must be free.
  std::vector<FloorCell> cells;
  std::vector<Index> firstInColumn;

  [[nodiscard]] Index size() const { return static_cast<Index>(cells.size()); }
  [[nodiscard]] bool isWalkable(Index cell) const { return cell != none && cells[cell].walkable; }
  /// The bits of the layers that somebody who stands on `layer` would fill.
  [[nodiscard]] std::uint64_t bodyLayers(Index column, int layer) const {
    return column == none ? 0 : columns.layers(column, layer + stepHeight + 1, bodyHeight);
  }
  /// One of the column's cells from `lowest` to `highest`, or `none`.
  [[nodiscard]] Index cellIn(Index column, int lowest, int highest) const {
    Index cell = column == none ? none : firstInColumn[column];
    while (cell != none && (cells[cell].layer < lowest || cells[cell].layer > highest))
      cell = cells[cell].nextInColumn;
    return cell;
  }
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
