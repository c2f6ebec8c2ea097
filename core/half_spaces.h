#pragma once

#include <algorithm>
#include <vector>

#include "core/geometry.h"

namespace lucerna {

/// A convex part of space: all that is on the inner side of every plane. Without planes, that is everything.
struct HalfSpaces {
  /// Each gives 0 or more for a place (x, y, z, 1) that is inside.
  std::vector<Eigen::RowVector4d> inwardPlanes;

  [[nodiscard]] bool isEverything() const { return inwardPlanes.empty(); }
  /// False only if nothing of the box is inside.
  [[nodiscard]] bool reaches(const Box& box) const { return holds(box.center(), box.sizes() / 2); }
  [[nodiscard]] bool contains(const Box& box) const { return holds(box.center(), box.sizes() / -2); }
  [[nodiscard]] bool contains(const Vector& place) const { return holds(place, Vector::Zero()); }

  /// The same in the frame that `toHere` starts from. The planes give the same values there.
  [[nodiscard]] HalfSpaces before(const Transform& toHere) const {
    HalfSpaces there = *this;
    for (Eigen::RowVector4d& plane : there.inwardPlanes) plane *= toHere.matrix();
    return there;
  }

  friend bool operator==(const HalfSpaces&, const HalfSpaces&) = default;

private:
  [[nodiscard]] bool holds(const Vector& centre, const Vector& slack) const {
    return std::ranges::all_of(inwardPlanes, [&](const Eigen::RowVector4d& plane) {
      return plane.head<3>().dot(centre) + plane.head<3>().cwiseAbs().dot(slack) + plane[3] >= 0;
    });
  }
};

}  // namespace lucerna
