#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "core/portable.h"

/// The functions that the kernels share with the shaders, and as much of GLSL as they need.
namespace lucerna::cuda::glsl {

#define SHARED LUCERNA_PORTABLE inline

using uint = std::uint32_t;
using Words = const uint*;
using std::sqrt;

SHARED uint wordAt(Words words, uint index) {
  return words[index];
}
SHARED float uintBitsToFloat(uint bits) {
  return std::bit_cast<float>(bits);
}
SHARED float min(float a, float b) {
  return a < b ? a : b;
}
SHARED float max(float a, float b) {
  return a > b ? a : b;
}
SHARED float clamp(float value, float low, float high) {
  return min(max(value, low), high);
}

#include "resources/shaders/point_style.glsl"
#undef SHARED

}  // namespace lucerna::cuda::glsl

namespace lucerna::cuda {
using glsl::PointStyle;
}
