#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "core/cell.h"
#include "core/cell_mapping.h"
#include "core/geometry.h"
#include "core/id.h"
#include "core/quantisation.h"

namespace lucerna {

/// A cube of 2^21 finest cells a side, in a scan's own, untransformed coordinates.
struct CellGrid {
  Vector origin = Vector::Zero();
  Vector cellSize = Vector::Ones();

  [[nodiscard]] Vector edge() const { return cellSize * (1 << mortonLevels); }
  [[nodiscard]] CellMapping mapping(const Quantisation& quantisation) const;

  friend bool operator==(const CellGrid&, const CellGrid&) = default;
};

/// What a selection holds of one cube of one scan, as a compacted linear octree. Copies share the cells.
class SelectionPart {
public:
  /// `cells` are sorted, disjoint and at least one.
  SelectionPart(ScanId scan, CellGrid grid, std::vector<Cell> cells);

  [[nodiscard]] ScanId scan() const { return scan_; }
  [[nodiscard]] const CellGrid& grid() const { return grid_; }
  [[nodiscard]] std::span<const Cell> cells() const { return *cells_; }
  [[nodiscard]] CellsView view() const { return {cells_->data(), cells_->size()}; }
  /// The box around the cells, in the scan's coordinates.
  [[nodiscard]] const Box& bounds() const { return bounds_; }

  friend bool operator==(const SelectionPart& a, const SelectionPart& b);

private:
  ScanId scan_;
  CellGrid grid_;
  std::shared_ptr<const std::vector<Cell>> cells_;
  Box bounds_;
};

/// A painted region. It is a volume and not a list of points, so it holds for points that were not loaded
/// when it was painted, and for the same scan imported again.
struct Selection {
  std::vector<SelectionPart> parts;  ///< Their cubes do not overlap within a scan.

  [[nodiscard]] bool empty() const { return parts.empty(); }
  [[nodiscard]] std::size_t cellCount() const;

  friend bool operator==(const Selection&, const Selection&) = default;
};

/// Tests the points of one scan against a selection, on the CPU. Safe to share between threads.
class SelectionFilter {
public:
  SelectionFilter(const Selection& selection, ScanId scan, const Quantisation& quantisation);

  /// False only if no point within `scanBox` is selected.
  [[nodiscard]] bool reaches(const Box& scanBox) const;
  [[nodiscard]] bool contains(StoredPosition position) const;

private:
  std::vector<std::pair<SelectionPart, CellMapping>> parts_;
};

}  // namespace lucerna
