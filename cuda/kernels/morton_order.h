#pragma once

#include <span>

#include "core/portable.h"
#include "core/stored_position.h"
#include "cuda/buffer.h"
#include "cuda/on.h"

namespace lucerna::cuda {

/// The indices of points along the Morton curve, as finely as it takes to tell all but a few hundred apart.
struct MortonOrder {
  static constexpr int indexBits = 25;

  Buffer<std::uint64_t> keys;
  StoredPosition corner;  ///< Where the curve starts.

  [[nodiscard]] LUCERNA_PORTABLE static std::uint32_t indexOf(std::uint64_t key) {
    return static_cast<std::uint32_t>(key) & ((1U << indexBits) - 1);
  }
};

/// `positions` are in the device's memory, and there is at least one.
template <Processor Kind>
[[nodiscard]] MortonOrder mortonOrder(On<Kind> on, std::span<const StoredPosition> positions);

}  // namespace lucerna::cuda
