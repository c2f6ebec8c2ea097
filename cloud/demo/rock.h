#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "cloud/demo/local.h"

namespace lucerna::cloud::demo {

/// Four smooth random fields from about -1 to 1, on a lattice that repeats every `side` units.
class Noise {
public:
  explicit Noise(Dice& dice);

  /// Within 1,024 units of the origin.
  [[nodiscard]] Lanes at(const Lanes& place) const {
    const Lanes shifted = place + 1024;
    const Eigen::Array4i cell = shifted.cast<int>();
    const Lanes inside = shifted - cell.cast<float>();
    const Lanes share = inside * inside * (3 - 2 * inside);
    const auto alongX = [&](int y, int z) {
      const Lanes* row = &values_[static_cast<std::size_t>((z & last) * side + (y & last)) * side];
      return mix(row[cell.x() & last], row[(cell.x() + 1) & last], share.x());
    };
    const auto alongY = [&](int z) { return mix(alongX(cell.y(), z), alongX(cell.y() + 1, z), share.y()); };
    return mix(alongY(cell.z()), alongY(cell.z() + 1), share.z());
  }

private:
  static constexpr int side = 32;
  static constexpr int last = side - 1;

  std::vector<Lanes> values_;
};

/// The tuff. Its displacements depend on position alone, so surfaces that met before them still meet after.
class Rock {
public:
  /// No displacement is larger than this on any axis.
  static constexpr float reachMetres = 0.4F;

  /// The close-up surface at one place.
  struct Grain {
    float depth;  ///< Of the pick's marks, in metres.
    float shade;  ///< About 1.
    float speck;  ///< From -1 to 1, changing from one grain to the next.
  };

  explicit Rock(Dice& dice);

  /// How far the diggers strayed from their lines, over metres. The fourth value is broad staining.
  [[nodiscard]] Lanes sway(const Point& point) const;
  /// The unevenness of hewn faces, over a hand's breadth. The fourth value is mottling, from -1 to 1.
  [[nodiscard]] Lanes lumps(const Lanes& point) const {
    // Skewed, so that the lattice lines up with no wall.
    const Lanes skewed = Lanes(3.4F, 1.7F, -1.2F, 0) * point.x() + Lanes(-1.9F, 3.3F, 1.3F, 0) * point.y() +
                         Lanes(1.6F, -0.8F, 4.4F, 0) * point.z();
    return noise_.at(skewed) * Lanes(0.014F, 0.014F, 0.011F, 1);
  }
  [[nodiscard]] Point displaced(const Point& point) const {
    return point + pointOf(sway(point) + lumps(lanesOf(point)));
  }

  /// The colour of the bed at this height.
  [[nodiscard]] const Lanes& stratum(float height) const {
    return strata_[static_cast<std::size_t>((height + 16) * strataPerMetre) % strata_.size()];
  }

  /// `place` is in metres along and up a face, and not negative.
  [[nodiscard]] Grain grain(const Flat& place) const {
    const Flat texel = place * texelsPerMetre;
    const int x = static_cast<int>(texel.x());
    const int y = static_cast<int>(texel.y());
    const auto alongX = [&](int row) {
      return mix(grain_[texelAt(x, row)], grain_[texelAt(x + 1, row)], texel.x() - static_cast<float>(x));
    };
    const Lanes value = mix(alongX(y), alongX(y + 1), texel.y() - static_cast<float>(y));
    return {value.x(), value.y(), value.z()};
  }

private:
  static constexpr float strataPerMetre = 200;
  static constexpr float texelsPerMetre = 200;
  static constexpr int textureSide = 512;

  [[nodiscard]] static std::size_t texelAt(int x, int y) {
    return static_cast<std::size_t>(y & (textureSide - 1)) * textureSide + (x & (textureSide - 1));
  }
  void layStrata(Dice& dice);
  void strike(Dice& dice);

  Noise noise_;
  std::array<Lanes, 4096> strata_;
  std::vector<Lanes> grain_;
};

}  // namespace lucerna::cloud::demo
