#pragma once

#include <cmath>

#include "cloud/demo/local.h"

namespace lucerna::cloud::demo {

/// An sRGB colour, 0xRRGGBB.
enum class Pigment : std::uint32_t {};

namespace pigment {
inline constexpr Pigment red{0x9e3524};
inline constexpr Pigment ochre{0xdba33c};
inline constexpr Pigment green{0x4b7d55};
inline constexpr Pigment blue{0x2b5f94};
inline constexpr Pigment brown{0x4a2f22};
inline constexpr Pigment purple{0x5d3263};
inline constexpr Pigment flesh{0xd39a72};
inline constexpr Pigment white{0xf4ecd8};
inline constexpr Pigment mortar{0xcfc2a6};
}  // namespace pigment

/// One place of a painting, with y up. Each mark that covers the place replaces its colour.
class Canvas {
public:
  Canvas(const Flat& place, Lanes& colour) : x_(place.x()), y_(place.y()), colour_(&colour) {}

  [[nodiscard]] float x() const { return x_; }
  [[nodiscard]] float y() const { return y_; }
  [[nodiscard]] float radius() const { return std::sqrt(x_ * x_ + y_ * y_); }
  [[nodiscard]] float angle() const { return std::atan2(y_, x_); }

  /// The same place under other coordinates.
  [[nodiscard]] Canvas at(const Flat& place) const { return {place, *colour_}; }
  [[nodiscard]] Canvas moved(float x, float y) const { return at({x_ - x, y_ - y}); }
  [[nodiscard]] Canvas scaled(float size) const { return at({x_ / size, y_ / size}); }
  /// What is drawn right of the axis shows on its left too.
  [[nodiscard]] Canvas mirrored() const { return at({std::abs(x_), y_}); }
  /// What is drawn between the x axis and the diagonal shows eight times.
  [[nodiscard]] Canvas folded() const {
    return at({std::max(std::abs(x_), std::abs(y_)), std::min(std::abs(x_), std::abs(y_))});
  }

  void fill(bool covered, Pigment pigment) const {
    if (covered) *colour_ = rgb(static_cast<std::uint32_t>(pigment));
  }
  void disc(const Flat& centre, float size, Pigment pigment) const {
    fill((Flat(x_, y_) - centre).squaredNorm() < size * size, pigment);
  }
  void ring(float size, float halfWidth, Pigment pigment) const {
    fill(std::abs(radius() - size) < halfWidth, pigment);
  }
  void stroke(const Flat& from, const Flat& to, float halfWidth, Pigment pigment) const {
    const float along = (Flat(x_, y_) - from).dot(to - from) / (to - from).squaredNorm();
    disc(from + (to - from) * std::clamp(along, 0.0F, 1.0F), halfWidth, pigment);
  }
  /// A stroke that swells from a point at each end.
  void leaf(const Flat& from, const Flat& to, float halfWidth, Pigment pigment) const {
    const float along = (Flat(x_, y_) - from).dot(to - from) / (to - from).squaredNorm();
    if (along > 0 && along < 1)
      disc(from + (to - from) * along, halfWidth * 4 * along * (1 - along), pigment);
  }

private:
  float x_;
  float y_;
  Lanes* colour_;
};

}  // namespace lucerna::cloud::demo
