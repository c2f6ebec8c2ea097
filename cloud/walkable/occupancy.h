#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "cloud/view/placed_scan.h"
#include "core/progress.h"

namespace lucerna::cloud {

/// Which cells of a grid over the scene have points in them, and so stop a walker and the eye. Any thread may
/// read it.
class Occupancy {
public:
  Occupancy() = default;
  Occupancy(std::span<const Vector> points, double cellMetres);
  /// From the upper levels of the visible scans. Its cells are 10 cm, or smaller for a small thing, or as
  /// much larger as it takes to close the surfaces of a sparse or vast one.
  [[nodiscard]] static Occupancy of(std::span<const PlacedScan> scans, Progress& progress);

  [[nodiscard]] double cellMetres() const { return cellMetres_; }
  [[nodiscard]] bool isSolid(const Vector& place) const;
  /// How far from `from` the line to `to` first enters a solid cell.
  [[nodiscard]] std::optional<double> firstSolid(const Vector& from, const Vector& to) const;
  [[nodiscard]] bool isClear(const Vector& from, const Vector& to) const { return !firstSolid(from, to); }
  /// How many runs of solid cells the line passes through.
  [[nodiscard]] int surfacesBetween(const Vector& from, const Vector& to) const;
  /// With the centre of each solid cell in the box.
  void forEachSolid(const Box& box, const std::function<void(const Vector&)>& visit) const;

private:
  using Cell = Eigen::Array3i;
  /// 8 cells a side: a word for each z, with x in the low bits.
  using Brick = std::array<std::uint64_t, 8>;

  [[nodiscard]] Cell cellOf(const Vector& place) const;
  [[nodiscard]] const Brick* brickOf(const Cell& cell) const;
  /// Calls `visit(metres, solid)` for each cell along the line until it returns false.
  template <class Visit>
  void march(const Vector& from, const Vector& to, Visit visit) const;

  Box bounds_;
  double cellMetres_ = 0.1;
  std::size_t solidCells_ = 0;
  std::unordered_map<std::uint64_t, Brick> bricks_;
};

}  // namespace lucerna::cloud
