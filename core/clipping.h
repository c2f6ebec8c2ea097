#pragma once

#include <optional>

#include "core/half_spaces.h"

namespace lucerna {

/// An upright box that keeps what is inside it.
struct ClipBox {
  Vector centre = Vector::Zero();
  Vector sizeMetres = Vector::Ones();
  double headingRadians = 0;  ///< Anticlockwise, seen from above.

  /// Its own x, y and z, as columns.
  [[nodiscard]] Eigen::Matrix3d axes() const;

  friend bool operator==(const ClipBox&, const ClipBox&) = default;
};

/// A plane that cuts away all on the side that its normal points to.
struct ClipPlane {
  Vector point = Vector::Zero();
  Vector normal = Vector::UnitZ();  ///< Of length 1, in the scene.

  friend bool operator==(const ClipPlane&, const ClipPlane&) = default;
};

/// What is cut away from the scans for the moment. Its places are in the scene, but in world coordinates
/// where it is stored.
struct Clipping {
  static constexpr std::size_t mostPlanes = 6;

  std::optional<ClipBox> box;
  std::vector<ClipPlane> planes;

  [[nodiscard]] bool isNone() const { return !box && planes.empty(); }
  /// Its planes give distances in metres.
  [[nodiscard]] HalfSpaces kept() const;
  /// With its places multiplied, as from the world to the scene.
  [[nodiscard]] Clipping scaled(const Vector& factors) const;

  friend bool operator==(const Clipping&, const Clipping&) = default;
};

}  // namespace lucerna
