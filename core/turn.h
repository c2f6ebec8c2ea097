#pragma once

#include <numbers>

#include "core/geometry.h"

namespace lucerna {

inline constexpr double radiansPerDegree = std::numbers::pi / 180;

/// About x, then y, then z.
[[nodiscard]] inline Eigen::Matrix3d rotationOf(const Vector& degrees) {
  const Vector radians = degrees * radiansPerDegree;
  return (Eigen::AngleAxisd(radians.z(), Vector::UnitZ()) * Eigen::AngleAxisd(radians.y(), Vector::UnitY()) *
          Eigen::AngleAxisd(radians.x(), Vector::UnitX()))
      .matrix();
}

}  // namespace lucerna
