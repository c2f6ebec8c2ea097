#pragma once

#include "plugins/retrieval/descriptor.h"
#include "plugins/retrieval/surface.h"

namespace lucerna::retrieval {

/// A SIFT descriptor, as the square roots of its shares (Arandjelović and Zisserman's RootSIFT).
using Feature = std::array<std::uint8_t, 128>;

using Features = std::array<std::vector<Feature>, viewCount>;

/// Those of each depth view of a normalised surface, on all cores.
[[nodiscard]] Features featuresOf(const Surface& surface);

}  // namespace lucerna::retrieval
