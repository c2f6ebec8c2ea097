// A low light that grazes whatever surface is in view. It needs no normals: it compares the slope of the depths
// close around a pixel with that further around. Like point_style.glsl, this is both GLSL and C++.
// Whoever includes it defines Spot, spotOf, and SPOTS_TEMPLATE, SPOTS_PARAMETER and SPOTS so that spotAt(x, y) gives the
// point that a pixel shows.

// No pixel further away has a say.
const int rakingReachPixels = 96;

// Of the plane that fits six points on a ring about `own`, in pixels of depth for each pixel. The depth is unused.
SPOTS_TEMPLATE SHARED Spot slopeAround(SPOTS_PARAMETER PointStyle style, Spot own, int x, int y, int reach) {
  float perMetre = 1.0f / pixelMetres(style, own.depth);
  float n = 1.0f, sx = 0.0f, sy = 0.0f, sh = 0.0f, sxx = 0.0f, sxy = 0.0f, syy = 0.0f, sxh = 0.0f, syh = 0.0f;
  for (int turn = 0; turn < 6; ++turn) {
    int side = turn < 3 ? 1 : -1;
    int row = turn % 3 - 1;
    Spot other = spotAt(x + side * (row == 0 ? reach : reach / 2), y + row * (reach - reach / 8));
    float h = min((other.depth - own.depth) * perMetre, 1.0e9f);
    // What lies far behind or in front is another surface.
    float w = max(h, -h) < 5.0f * float(reach) ? 1.0f : 0.0f;
    float dx = w * (other.x - own.x);
    float dy = w * (other.y - own.y);
    n += w;
    sx += dx;
    sy += dy;
    sh += w * h;
    sxx += dx * dx;
    sxy += dx * dy;
    syy += dy * dy;
    sxh += dx * h;
    syh += dy * h;
  }
  // A little is added, so that points in a line give no slope across it.
  float a = sxx - sx * sx / n + 0.05f;
  float b = sxy - sx * sy / n;
  float c = syy - sy * sy / n + 0.05f;
  float u = sxh - sx * sh / n;
  float v = syh - sy * sh / n;
  float determinant = max(a * c - b * b, 0.001f);
  return spotOf((c * u - b * v) / determinant, (a * v - b * u) / determinant, 0.0f);
}

// 1 on an even surface, more on a slope that faces the light and less on one that turns away.
SPOTS_TEMPLATE SHARED float rakingLight(SPOTS_PARAMETER PointStyle style, int x, int y, int discRadius) {
  Spot own = spotAt(x, y);
  int close = discRadius < 2 ? 2 : discRadius < 24 ? discRadius : 24;
  Spot fine = slopeAround(SPOTS style, own, x, y, close);
  Spot broad = slopeAround(SPOTS style, own, x, y, 24 + 3 * close);
  float facing = ((fine.x - broad.x) * style.rakingX + (fine.y - broad.y) * style.rakingY) /
                 (1.0f + broad.x * broad.x + broad.y * broad.y);
  return clamp(1.0f + style.rakingGain * facing, 0.12f, 1.7f);
}

// Paint and stains hide relief, so half of the colour gives way to grey.
SHARED uint raked(uint colour, float light) {
  return opaque(min((0.5f * channel(colour, 0u) + 75.0f) * light, 255.0f),
                min((0.5f * channel(colour, 8u) + 75.0f) * light, 255.0f),
                min((0.5f * channel(colour, 16u) + 75.0f) * light, 255.0f));
}
