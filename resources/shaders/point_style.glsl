// How points look. This text is both GLSL and C++, so that GL_POINTS and the splat kernels draw alike.
// Whoever includes it defines SHARED, Words, wordAt and, in C++, the few GLSL built-ins used here.

struct PointStyle {
  float pixelMetresAtEye;     // A pixel at depth d is pixelMetresAtEye + d * pixelMetresPerDepth wide.
  float pixelMetresPerDepth;
  float radiusPerSpacing;
  float maxRadiusPixels;
  float eyeDomeStrength;
  int eyeDomePixels;          // How far away the neighbours are.
  float rakingX;              // Towards the raking light, in the picture, where y runs down. Of length 1.
  float rakingY;
  float rakingGain;           // 1 over the tangent of its height above the surface. 0 if there is none.
};

// The depth of a pixel that shows no point.
const float noDepth = 3.0e38f;

// The detail tree has 16 words for each drawn node. Words 0 to 7 are its octants: the index of a drawn child
// plus detailChild, or else the float spacing in metres of all points drawn there. Words 8 to 10 are half
// its lowest corner as stored positions, and words 11 to 13 the floats that take halves to 2^24 a side.
const uint detailWords = 16u;
const uint detailChild = 0x80000000u;

SHARED uint withinNode(Words tree, uint axisWord, int stored) {
  float steps = float(int(uint(stored >> 1) - wordAt(tree, axisWord)));
  return uint(clamp(steps * uintBitsToFloat(wordAt(tree, axisWord + 3u)), 0.0f, 16777215.0f)) << 8u;
}

// The spacing around a point of `node`: that of the deepest node drawn at its place.
SHARED float spacingAt(Words tree, uint node, int storedX, int storedY, int storedZ) {
  uint x = withinNode(tree, node * detailWords + 8u, storedX);
  uint y = withinNode(tree, node * detailWords + 9u, storedY);
  uint z = withinNode(tree, node * detailWords + 10u, storedZ);
  uint entry = node + detailChild;
  while (entry >= detailChild) {
    entry = wordAt(tree, (entry - detailChild) * detailWords + (x >> 31u) * 4u + (y >> 31u) * 2u + (z >> 31u));
    x <<= 1u;
    y <<= 1u;
    z <<= 1u;
  }
  return uintBitsToFloat(entry);
}

SHARED float pixelMetres(PointStyle style, float depth) {
  return style.pixelMetresAtEye + depth * style.pixelMetresPerDepth;
}

// A point covers the pixels whose centres are within this of its own pixel's centre.
SHARED float radiusPixels(PointStyle style, float spacing, float depth) {
  return min(style.radiusPerSpacing * spacing / pixelMetres(style, depth) + 0.3f, style.maxRadiusPixels);
}

// A point is a paraboloid that recedes by this much a squared pixel, so that neighbours meet half way
// instead of the nearer one hiding the other.
SHARED float bulgeMetres(PointStyle style, float radius, float depth) {
  return 3.0f * pixelMetres(style, depth) / radius;
}

SHARED float channel(uint colour, uint shift) {
  return float(int(colour >> shift & 255u));
}

SHARED uint opaque(float red, float green, float blue) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): none is negative, and lround would not vectorise.
  return uint(int(red + 0.5f)) | uint(int(green + 0.5f)) << 8u | uint(int(blue + 0.5f)) << 16u | 0xff000000u;
}

SHARED float tinted(uint colour, uint tint, uint shift, float brightness, float sheen) {
  float own = channel(colour, shift);
  float lit = channel(tint, shift) * brightness;
  return own + (lit + (255.0f - lit) * sheen - own) * channel(tint, 24u) * (1.0f / 255.0f);
}

// The tint, as bright as the point is; its alpha says how much of the point's own colour gives way.
// Tragust (4.4) inverts dark points to show their detail, which makes dark and light ones look the same.
// We lift them along a square root instead, which keeps their order and widens the steps between them.
SHARED uint highlighted(uint colour, uint tint) {
  float luma = (0.299f * channel(colour, 0u) + 0.587f * channel(colour, 8u) + 0.114f * channel(colour, 16u)) / 255.0f;
  float brightness = min(0.3f + 0.8f * sqrt(luma), 1.0f);
  float sheen = 0.45f * luma * luma;
  return opaque(tinted(colour, tint, 0u, brightness, sheen), tinted(colour, tint, 8u, brightness, sheen),
                tinted(colour, tint, 16u, brightness, sheen));
}

// Eye-dome lighting, after Boucheny: a pixel darkens by how far its four neighbours stand in front of it.
// We measure that in pixel widths, which serves both kinds of camera and any screen.
SHARED uint eyeDomeLit(PointStyle style, uint colour, float depth, float left, float right, float up, float down) {
  float rise = max(depth - left, 0.0f) + max(depth - right, 0.0f) + max(depth - up, 0.0f) + max(depth - down, 0.0f);
  float slope = rise / (pixelMetres(style, depth) * float(style.eyeDomePixels));
  float light = 0.2f + 0.8f / (1.0f + style.eyeDomeStrength * min(slope, 1000.0f));
  return opaque(channel(colour, 0u) * light, channel(colour, 8u) * light, channel(colour, 16u) * light);
}

// `down` runs from 0 at the top of the picture to 1 at its foot.
SHARED uint background(float down) {
  return opaque(38.0f - 22.0f * down, 43.0f - 25.0f * down, 54.0f - 31.0f * down);
}
