#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>

namespace lucerna::cloud::octree {

/// A node's place in the octree: one of the 2^level cubes a side.
struct Cube {
  int level = 0;
  std::uint32_t x = 0;
  std::uint32_t y = 0;
  std::uint32_t z = 0;

  [[nodiscard]] Cube child(unsigned octant) const {
    return {level + 1, 2 * x + (octant >> 2), 2 * y + (octant >> 1 & 1), 2 * z + (octant & 1)};
  }
  [[nodiscard]] Cube ancestor(int ancestorLevel) const {
    const int up = level - ancestorLevel;
    return {ancestorLevel, x >> up, y >> up, z >> up};
  }

  friend auto operator<=>(const Cube&, const Cube&) = default;
};

/// The level of the smallest cube that holds both.
[[nodiscard]] inline int sharedLevel(Cube a, Cube b) {
  const int level = std::min(a.level, b.level);
  a = a.ancestor(level);
  b = b.ancestor(level);
  return level - static_cast<int>(std::bit_width((a.x ^ b.x) | (a.y ^ b.y) | (a.z ^ b.z)));
}

}  // namespace lucerna::cloud::octree
