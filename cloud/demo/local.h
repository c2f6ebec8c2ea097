#pragma once

#include <algorithm>
#include <cstdint>
#include <numbers>
#include <random>

#include "core/geometry.h"

// The catacomb is modelled in metres from the middle of its hall's floor, where floats are exact enough.
namespace lucerna::cloud::demo {

using Point = Eigen::Vector3f;
using Flat = Eigen::Vector2f;
using Extent = Eigen::AlignedBox3f;
using Lanes = Eigen::Array4f;  ///< Up to four values that one instruction works on.

inline constexpr float pi = std::numbers::pi_v<float>;

[[nodiscard]] inline Point raised(const Point& point, float metres) {
  return {point.x(), point.y(), point.z() + metres};
}

/// A horizontal direction, turned a quarter to the left.
[[nodiscard]] inline Point leftOf(const Point& direction) {
  return {-direction.y(), direction.x(), 0};
}

[[nodiscard]] inline Lanes lanesOf(const Point& point, float fourth = 0) {
  return {point.x(), point.y(), point.z(), fourth};
}

[[nodiscard]] inline Point pointOf(const Lanes& lanes) {
  return lanes.head<3>();
}

/// An sRGB colour written 0xRRGGBB, from 0 to 1.
[[nodiscard]] inline Lanes rgb(std::uint32_t hex) {
  return Lanes(static_cast<float>(hex >> 16), static_cast<float>(hex >> 8 & 255),
               static_cast<float>(hex & 255), 0) /
         255;
}

[[nodiscard]] inline Lanes mix(const Lanes& from, const Lanes& to, float share) {
  return from + (to - from) * share;
}

/// 0 up to `from`, 1 from `to` on, and smooth between.
[[nodiscard]] inline float ramp(float from, float to, float value) {
  const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
  return share * share * (3 - 2 * share);
}

/// Seeded chance that is the same with every standard library, as its distributions are not.
class Dice {
public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(engine_() >> 40) * 0x1p-24F;
  }
  bool chance(float share) { return between(0, 1) < share; }
  std::size_t below(std::size_t count) { return engine_() % count; }

private:
  std::mt19937_64 engine_;
};

}  // namespace lucerna::cloud::demo
