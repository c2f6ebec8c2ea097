#version 330 compatibility
// What every shader starts with.

#define SHARED
#define Words usamplerBuffer

uint wordAt(Words words, uint index) {
  return texelFetch(words, int(index)).r;
}

#include "point_style.glsl"

uniform PointStyle style;
uniform ivec2 pictureSize;
uniform float nearMetres;
uniform float farMetres;

vec4 unpacked(uint colour) {
  return vec4(channel(colour, 0u), channel(colour, 8u), channel(colour, 16u), 255.0) / 255.0;
}

// Our pictures start at the top, and the window at the foot.
ivec2 picturePixel(vec2 windowPixel) {
  return ivec2(windowPixel.x, float(pictureSize.y) - windowPixel.y);
}

// What the scene graph's projection makes of a depth, so that meshes are tested against the points.
float windowDepth(float depth) {
  float linear = (min(depth, farMetres) - nearMetres) / (farMetres - nearMetres);
  return style.pixelMetresPerDepth > 0.0 ? linear * farMetres / min(depth, farMetres) : linear;
}
