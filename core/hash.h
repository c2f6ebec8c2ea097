#pragma once

#include "core/portable.h"
#include "core/stored_position.h"

namespace lucerna {

/// As good as random, and the same on every machine. The mixing is SplitMix64's.
LUCERNA_PORTABLE constexpr std::uint64_t hashOf(std::uint64_t bits) {
  bits += 0x9e3779b97f4a7c15ULL;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
  return bits ^ bits >> 31;
}

LUCERNA_PORTABLE constexpr std::uint64_t hashOf(StoredPosition position) {
  const auto word = [](std::int32_t value) -> std::uint64_t { return static_cast<std::uint32_t>(value); };
  return hashOf(hashOf(word(position.x) << 32 | word(position.y)) + word(position.z));
}

}  // namespace lucerna
