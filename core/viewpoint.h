#pragma once

#include "core/geometry.h"

namespace lucerna {

/// Where to stand and what to look at, in world coordinates, with z up.
struct Viewpoint {
  Vector eye = Vector::Zero();
  Vector target = Vector::UnitY();

  friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

}  // namespace lucerna
