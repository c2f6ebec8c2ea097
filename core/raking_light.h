#pragma once

#include <numbers>

namespace lucerna {

/// A low light, which stands beside the picture and grazes whatever surface that shows.
struct RakingLight {
  static constexpr double lowestRadians = 0.05;
  static constexpr double highestRadians = 1;

  double bearingRadians = -std::numbers::pi / 4;  ///< Where it stands: clockwise from the top of the picture.
  double heightRadians = 0.3;                     ///< Above the surface.

  friend bool operator==(const RakingLight&, const RakingLight&) = default;
};

}  // namespace lucerna
