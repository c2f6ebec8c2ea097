#pragma once

#include <string>

#include "core/geometry.h"

namespace lucerna {

/// The coordinates that users read and write in a project: those of its first scan, in its units.
/// The scene is the same space in metres.
struct World {
  std::string crs;
  Vector metresPerUnit = Vector::Ones();
  /// For a length that users give: the world's unit, or metres if that is degrees.
  double metresPerLength = 1;

  [[nodiscard]] Vector toScene(const Vector& world) const { return world.cwiseProduct(metresPerUnit); }
  [[nodiscard]] Vector toWorld(const Vector& scene) const { return scene.cwiseQuotient(metresPerUnit); }
  /// For people, to the millimetre.
  [[nodiscard]] std::string text(const Vector& world) const;

  friend bool operator==(const World&, const World&) = default;
};

}  // namespace lucerna
