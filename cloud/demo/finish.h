#pragma once

#include "cloud/demo/surface.h"

namespace lucerna::cloud::demo {

/// One scanned point.
struct Sample {
  Lanes position;
  Lanes colour;       ///< sRGB under the lamps, from 0 to 1.
  float reflectance;  ///< From 0 to 1, whatever the lamps do.
};

/// The point at `place` of a tile, from (0, 0) to (1, 1), with the rock's relief, its material and any paint.
/// `setOut` is the corners' position, interpolated there.
[[nodiscard]] Sample finish(const Surface& surface, const Rock& rock, const Tile& tile, const Flat& place,
                            const Lanes& setOut);

}  // namespace lucerna::cloud::demo
