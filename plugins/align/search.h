#pragma once

#include "plugins/align/icp.h"

namespace lucerna::align {

/// Scans thinned to a few thousand points, `cubeMetres` apart.
struct Rough {
  const Surface& fixed;
  std::span<const Facet> moving;
  double cubeMetres;
};

struct Pose {
  Transform motion;
  bool isNew = false;  ///< Found by turning the scan, and not from where it stood.
};

/// Where the moving scan roughly belongs. One that nearly fits stays. Otherwise it is tried in turns about
/// the vertical, in its place and about the other's middle, and a turn has to fit clearly better to be taken.
[[nodiscard]] Pose searchPose(const Rough& scans, Progress& progress);

[[nodiscard]] Vector middleOf(std::span<const Facet> facets);
/// The RMS of how far the motion takes them.
[[nodiscard]] double shiftMetres(std::span<const Facet> facets, const Transform& motion);

}  // namespace lucerna::align
