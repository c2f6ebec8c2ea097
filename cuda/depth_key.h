#pragma once

#include <bit>
#include <cstdint>

#include "core/portable.h"

namespace lucerna::cuda {

/// A positive depth above an index. The lowest key is the nearest, so an atomic minimum is a depth test.
using DepthKey = std::uint64_t;
inline constexpr DepthKey noKey = ~DepthKey{0};

LUCERNA_PORTABLE inline DepthKey depthKey(float depth, std::uint32_t index) {
  return DepthKey{std::bit_cast<std::uint32_t>(depth)} << 32 | index;
}
LUCERNA_PORTABLE inline float depthOf(DepthKey key) {
  return std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32));
}
LUCERNA_PORTABLE inline std::uint32_t indexOf(DepthKey key) {
  return static_cast<std::uint32_t>(key);
}

}  // namespace lucerna::cuda
