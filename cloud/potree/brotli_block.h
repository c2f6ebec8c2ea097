#pragma once

#include <optional>

#include "cloud/point_layout.h"

namespace lucerna::cloud::potree {

/// The packed records of a node in Potree's BROTLI encoding, or nothing if the block is damaged.
[[nodiscard]] std::optional<std::vector<std::byte>> decodeBrotliBlock(std::span<const std::byte> block,
                                                                      const PointLayout& layout,
                                                                      std::size_t points);

}  // namespace lucerna::cloud::potree
