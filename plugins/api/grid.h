#pragma once

#include "core/stored_box.h"
#include "plugins/api/input_scan.h"

namespace lucerna::plugins {

/// One lattice of equal steps over some scans, on which their points are integers from 0 up. It is far finer
/// than their own steps, and includes the finest scan's lattice. Only where 31 bits cannot span the scans so,
/// is it coarser.
class Grid {
public:
  explicit Grid(std::span<const InputScan> scans);

  [[nodiscard]] double stepMetres() const { return stepMetres_; }
  [[nodiscard]] float steps(double metres) const { return static_cast<float>(metres / stepMetres_); }
  [[nodiscard]] Transform sceneToGrid() const;
  [[nodiscard]] Vector toScene(StoredPosition position) const {
    return origin_ + stepMetres_ * Eigen::Vector3i(position.x, position.y, position.z).cast<double>();
  }
  /// The nearest position that the grid has.
  [[nodiscard]] StoredPosition at(const Vector& scene) const;
  [[nodiscard]] StoredBox around(const Box& sceneBox) const;

private:
  Vector origin_;
  double stepMetres_;
};

[[nodiscard]] inline Vector vectorOf(StoredPosition position) {
  return Eigen::Vector3i(position.x, position.y, position.z).cast<double>();
}

inline constexpr StoredBox wholeGrid{{0, 0, 0}, {StoredBox::highest, StoredBox::highest, StoredBox::highest}};

/// As far as the grid goes.
[[nodiscard]] StoredBox grown(const StoredBox& box, double steps);

/// The shortest of the scan's own steps.
[[nodiscard]] double resolutionMetres(const InputScan& scan);

}  // namespace lucerna::plugins
