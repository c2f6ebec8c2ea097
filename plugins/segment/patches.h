#pragma once

#include "plugins/api/surface.h"

namespace lucerna::segment {

/// What quick shift joined: a small piece of surface, nearly flat and of one colour. In steps of the grid.
struct Patch {
  Vector centre = Vector::Zero();
  Vector normal = Vector::Zero();  ///< Outwards.
  int samples = 0;
};

/// How the surface bends from one to the other: above 0 where it is convex. For a slight bend, its angle.
[[nodiscard]] inline double openingOf(const Patch& a, const Patch& b) {
  return (b.normal - a.normal).dot((b.centre - a.centre).normalized());
}

/// Where two patches meet.
struct Border {
  std::uint32_t a;
  std::uint32_t b;  ///< Above `a`.
  int links;        ///< Pairs of neighbouring samples across it.
};

struct Patches {
  std::vector<Patch> all;
  std::vector<Border> borders;
  std::vector<std::uint32_t> ofSample;
};

/// `roots` are quick shift's. `unitSteps` is about the samples' spacing. `origin` is the scan's
/// own, which is where the scanner stood if all that it has can be seen from there.
[[nodiscard]] Patches patchesOf(const plugins::Surface& samples, std::span<const std::uint32_t> roots,
                                double unitSteps, const Vector& origin);

}  // namespace lucerna::segment
