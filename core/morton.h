#pragma once

#include <cstdint>

#include "core/portable.h"

namespace lucerna {

/// Three coordinates of 21 bits, interleaved with x highest, so that each group of three bits is a Potree
/// child index and the cubes of an octree are runs of codes.
using MortonCode = std::uint64_t;
inline constexpr int mortonLevels = 21;

struct GridPosition {
  std::uint32_t x;
  std::uint32_t y;
  std::uint32_t z;
};

/// Moves bit k of the low 21 to bit 3k.
LUCERNA_PORTABLE constexpr std::uint64_t spreadBits(std::uint32_t value) {
  std::uint64_t bits = value & 0x1fffffU;
  bits = (bits | bits << 32) & 0x001f00000000ffffULL;
  bits = (bits | bits << 16) & 0x001f0000ff0000ffULL;
  bits = (bits | bits << 8) & 0x100f00f00f00f00fULL;
  bits = (bits | bits << 4) & 0x10c30c30c30c30c3ULL;
  return (bits | bits << 2) & 0x1249249249249249ULL;
}

/// Moves bit 3k to bit k.
LUCERNA_PORTABLE constexpr std::uint32_t gatherBits(std::uint64_t bits) {
  bits &= 0x1249249249249249ULL;
  bits = (bits | bits >> 2) & 0x10c30c30c30c30c3ULL;
  bits = (bits | bits >> 4) & 0x100f00f00f00f00fULL;
  bits = (bits | bits >> 8) & 0x001f0000ff0000ffULL;
  bits = (bits | bits >> 16) & 0x001f00000000ffffULL;
  return static_cast<std::uint32_t>((bits | bits >> 32) & 0x1fffffU);
}

LUCERNA_PORTABLE constexpr MortonCode mortonCode(GridPosition position) {
  return spreadBits(position.x) << 2 | spreadBits(position.y) << 1 | spreadBits(position.z);
}

LUCERNA_PORTABLE constexpr GridPosition gridPosition(MortonCode code) {
  return {gatherBits(code >> 2), gatherBits(code >> 1), gatherBits(code)};
}

}  // namespace lucerna
