#pragma once

#include "plugins/api/input_shape.h"
#include "plugins/retrieval/surface.h"

namespace lucerna::retrieval {

/// A lit picture of a normalised surface, from a little above its broad side, as a Gallery takes it.
[[nodiscard]] std::vector<std::uint8_t> thumbnailOf(const Surface& surface);

/// The same from the cache, where it is put when first needed. Empty if the shape can no longer be read.
[[nodiscard]] std::vector<std::uint8_t> thumbnailOf(const plugins::InputShape& shape,
                                                    const std::filesystem::path& cache, Progress& progress);

}  // namespace lucerna::retrieval
