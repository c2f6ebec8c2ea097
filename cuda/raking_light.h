#pragma once

#include "cuda/point_style.h"

namespace lucerna::cuda::glsl {

/// A point in a picture: where its centre is, in pixels, and its depth, which is `noDepth` or more for none.
struct Spot {
  float x;
  float y;
  float depth;
};

LUCERNA_PORTABLE inline Spot spotOf(float x, float y, float depth) {
  return {x, y, depth};
}

#define SHARED LUCERNA_PORTABLE inline
#define SPOTS_TEMPLATE template <class SpotAt>
#define SPOTS_PARAMETER const SpotAt &spotAt,  // NOLINT(bugprone-macro-parentheses)
#define SPOTS spotAt,
#include "resources/shaders/raking_light.glsl"
#undef SPOTS
#undef SPOTS_PARAMETER
#undef SPOTS_TEMPLATE
#undef SHARED

}  // namespace lucerna::cuda::glsl
