// Lights and shows what points.frag drew.
uniform usampler2D coloursAndDepths;

struct Spot {
  float x;
  float y;
  float depth;
};

Spot spotAt(int x, int y) {
  uvec4 point = texelFetch(coloursAndDepths, clamp(ivec2(x, y), ivec2(0), pictureSize - 1), 0);
  return Spot(float(point.b & 0xffffu) / 4.0, float(point.b >> 16u) / 4.0, uintBitsToFloat(point.g));
}

#define spotOf Spot
#define SPOTS_TEMPLATE
#define SPOTS_PARAMETER
#define SPOTS
#include "raking_light.glsl"

float depthAt(ivec2 pixel) {
  return spotAt(pixel.x, pixel.y).depth;
}

void main() {
  ivec2 pixel = picturePixel(gl_FragCoord.xy);
  ivec2 across = ivec2(style.eyeDomePixels, 0);
  uvec4 point = texelFetch(coloursAndDepths, pixel, 0);
  float depth = uintBitsToFloat(point.g);
  uint colour = point.r;
  if (style.rakingGain > 0.0 && depth < noDepth) colour = raked(colour, rakingLight(style, pixel.x, pixel.y, int(point.a)));
  uint lit = eyeDomeLit(style, colour, depth, depthAt(pixel - across), depthAt(pixel + across),
                        depthAt(pixel - across.yx), depthAt(pixel + across.yx));
  gl_FragColor = unpacked(depth < noDepth ? lit : background(float(pixel.y) / float(pictureSize.y)));
  gl_FragDepth = windowDepth(depth);
}
