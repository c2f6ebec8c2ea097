#pragma once

#include "plugins/segment/patches.h"

namespace lucerna::segment {

struct Joining {
  double unitSteps;         ///< About the samples' spacing.
  double toleranceRadians;  ///< A border that is concave by less counts as flat.
  bool setsPlaneApart;
};

struct Objects {
  std::vector<std::uint32_t> ofPatch;  ///< From 0, the largest first.
  std::uint32_t count = 0;
  std::optional<std::uint32_t> supportingPlane;
};

/// Joins patches across convex borders, after Stein et al. 2014. There one convex link joins two parts. Here
/// their whole border votes, so that one stray patch cannot merge two objects.
[[nodiscard]] Objects objectsOf(const Patches& patches, const Joining& joining);

}  // namespace lucerna::segment
