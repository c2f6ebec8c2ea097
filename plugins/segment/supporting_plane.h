#pragma once

#include "plugins/segment/patches.h"

namespace lucerna::segment {

/// The patches of the largest plane, such as a table or a floor. None unless it has a good share of the
/// samples.
[[nodiscard]] std::vector<std::uint32_t> supportingPlane(std::span<const Patch> patches, double unitSteps);

}  // namespace lucerna::segment
