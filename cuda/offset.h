#pragma once

#include <cmath>

#include "core/stored_box.h"

namespace lucerna::cuda {

/// From a query to a point, in steps. It is their difference as integers, rounded once, so it is the same
/// wherever they lie and whatever else is in the tree.
struct Offset {
  float x;
  float y;
  float z;

  [[nodiscard]] LUCERNA_PORTABLE static Offset between(StoredPosition from, StoredPosition to) {
    return {static_cast<float>(to.x - from.x), static_cast<float>(to.y - from.y),
            static_cast<float>(to.z - from.z)};
  }
  [[nodiscard]] LUCERNA_PORTABLE float dot(Offset other) const {
    return std::fma(x, other.x, std::fma(y, other.y, z * other.z));
  }
  [[nodiscard]] LUCERNA_PORTABLE float squared() const { return dot(*this); }
};

/// No more than the squared offset between any point of one box and any of the other.
LUCERNA_PORTABLE inline float squaredGap(const StoredBox& a, const StoredBox& b) {
  const auto gap = [](std::int32_t before, std::int32_t after) {
    const std::int32_t larger = before > after ? before : after;
    return static_cast<float>(larger > 0 ? larger : 0);
  };
  return Offset{gap(a.min.x - b.max.x, b.min.x - a.max.x), gap(a.min.y - b.max.y, b.min.y - a.max.y),
                gap(a.min.z - b.max.z, b.min.z - a.max.z)}
      .squared();
}

/// Of two numbers, in one instruction on either processor.
LUCERNA_PORTABLE inline float leastOf(float a, float b) {
#ifdef __CUDA_ARCH__
  return fminf(a, b);
#else
  return a < b ? a : b;
#endif
}

LUCERNA_PORTABLE inline float mostOf(float a, float b) {
#ifdef __CUDA_ARCH__
  return fmaxf(a, b);
#else
  return a > b ? a : b;
#endif
}

/// Beyond the squared distance of any two positions.
inline constexpr float anyDistance = 1e30F;

}  // namespace lucerna::cuda
