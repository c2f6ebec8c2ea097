#pragma once

#include "cloud/view/placed_scan.h"
#include "core/half_spaces.h"

namespace lucerna::app {

/// A click on a scan, in the scene.
struct Aim {
  cloud::PlacedScan scan;
  Vector shown;  ///< The point that the view showed there, at its level of detail.
  Eigen::ParametrizedLine<double, 3> ray;
  double pixelMetres;  ///< At that point.
  HalfSpaces kept;
};

/// The scan's point at full resolution that is nearest to the ray, on the surface that was shown. It reads
/// the few nodes there.
[[nodiscard]] Vector snapped(const Aim& aim);

}  // namespace lucerna::app
