#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/colour.h"
#include "core/geometry.h"

namespace lucerna::segment {

/// What an object looks like, however it lies and however densely it was scanned. Its size counts.
class Appearance {
public:
  /// `points` are in metres, and at least one. `colours` has one for each, or is empty.
  Appearance(std::span<const Vector> points, std::span<const Colour> colours);

  /// From 0 to 1. Colour has a say only if both have some.
  [[nodiscard]] double likeness(const Appearance& other) const;

private:
  /// Quantiles of the distance between two points (Osada et al. 2002).
  std::array<double, 9> distances_{};
  /// The spread along the principal axes, which tells a slab from a rod or a lump.
  Vector spreads_;
  /// The share of the pairs of points whose normals are at each angle, which tells flat sides from round
  /// ones.
  std::array<double, 6> angles_{};
  /// The share of the points in each of 27 boxes of colour.
  std::optional<std::array<double, 27>> tints_;
};

}  // namespace lucerna::segment
