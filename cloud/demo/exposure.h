#pragma once

#include "cloud/demo/site.h"

namespace lucerna::cloud::demo {

/// What the stations see of each place: how it is lit, and how densely it is scanned.
class Exposure {
public:
  struct Sample {
    Lanes light;    ///< To multiply an sRGB colour by.
    float density;  ///< Relative points a square metre.
  };

  explicit Exposure(const Site& site);

  [[nodiscard]] Sample at(const Point& point, const Point& normal) const;

private:
  [[nodiscard]] Eigen::Array3i voxelOf(const Point& point) const;
  [[nodiscard]] std::size_t indexOf(const Eigen::Array3i& voxel) const;
  void fill(const Shape& shape);
  [[nodiscard]] bool isOpen(const Point& point) const { return open_[indexOf(voxelOf(point))] != 0; }
  /// From 0 in a crevice to 1 on a free wall.
  [[nodiscard]] float openness(const Point& point, const Point& normal) const;
  /// From 1 for a clear line down to 0, by how much rock lies on it, which softens the edges of shadows.
  [[nodiscard]] float clearness(const Point& from, const Point& to) const;

  std::vector<Station> stations_;
  std::vector<Point> probes_;  ///< Offsets that fill a ball, densest at its centre.
  Extent extent_;
  Eigen::Array3i size_;
  std::vector<std::uint8_t> open_;
};

}  // namespace lucerna::cloud::demo
