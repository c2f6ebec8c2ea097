#pragma once

#include "core/geometry.h"
#include "core/stored_position.h"

namespace lucerna {

/// How a scan's stored integers become its own coordinates: position * scale + offset.
struct Quantisation {
  Vector scale = Vector::Ones();
  Vector offset = Vector::Zero();

  [[nodiscard]] Vector toScan(const StoredPosition& position) const {
    return Vector(position.x, position.y, position.z).cwiseProduct(scale) + offset;
  }
  [[nodiscard]] Transform storedToScan() const {
    return Eigen::Translation3d(offset) * Eigen::Scaling(scale);
  }
};

}  // namespace lucerna
