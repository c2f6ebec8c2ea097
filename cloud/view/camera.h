#pragma once

#include <numbers>

#include "core/geometry.h"

namespace lucerna::cloud {

enum class Lens { Perspective, Orthographic };
enum class StandardView { Top, Bottom, Front, Back, Left, Right, Oblique };

/// Where the viewer stands in the scene, which is in metres with z up. The horizon stays level.
struct Camera {
  Vector eye = Vector::Zero();
  double headingRadians = 0;  ///< Anticlockwise from +y, seen from above.
  double pitchRadians = 0;    ///< Above the horizon.
  /// To what is looked at. Orbiting turns about that, and both lenses show it at the same size.
  double focusMetres = 1;
  Lens lens = Lens::Perspective;
  double verticalFieldRadians = std::numbers::pi / 3;

  /// Right, up and backward, as columns.
  [[nodiscard]] Eigen::Matrix3d axes() const;
  [[nodiscard]] Vector forward() const { return -axes().col(2); }
  [[nodiscard]] Vector focus() const { return eye + forward() * focusMetres; }

  [[nodiscard]] Camera lookingAt(const Vector& target) const;
  /// Turned about its focus.
  [[nodiscard]] Camera turnedTo(StandardView view) const;
  /// Moved, but not turned, so that `box` fills a picture `aspect` times as wide as high.
  [[nodiscard]] Camera framing(const Box& box, double aspect) const;

  friend bool operator==(const Camera&, const Camera&) = default;
};

}  // namespace lucerna::cloud
