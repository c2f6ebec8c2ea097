#pragma once

#include <array>
#include <cstdint>

#include "plugins/retrieval/descriptor.h"
#include "plugins/retrieval/surface.h"

namespace lucerna::retrieval {

/// The vertices of an octahedron whose faces are split in four, twice. Every turn that maps the axes onto
/// themselves maps these onto themselves too, which is what lets Clock Matching turn a shape by renumbering
/// its views. View `2n + 1` is opposite view `2n`.
[[nodiscard]] const std::array<Point, viewCount>& viewDirections();

/// The 24 turns that map the axes onto themselves. The first is none.
[[nodiscard]] const std::array<Eigen::Matrix3f, poseCount>& poses();

/// For each pose, the view that each view becomes.
using Permutations = std::array<std::array<std::uint8_t, viewCount>, poseCount>;
[[nodiscard]] const Permutations& permutations();

}  // namespace lucerna::retrieval
