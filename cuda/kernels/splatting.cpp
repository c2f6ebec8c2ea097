#include "cuda/kernels/splatting.h"

#include <cfloat>

#include "cuda/batch.h"
#include "cuda/raking_light.h"

namespace lucerna::cuda {
namespace {

constexpr DepthKey noDisc = 0x7f7f7f7f7f7f7f7f;
/// How many pixels ahead the CPU asks for points, which lie all over the pool.
constexpr int lookAhead = Canvas::margin;
static_assert(runLength <= Canvas::margin);

LUCERNA_PORTABLE int clamped(int value, int low, int high) {
  return value < low ? low : value > high ? high : value;
}

/// For a raking light, the lowest four bits of a depth tell where in its pixel the centre lies, in quarters.
LUCERNA_PORTABLE float depthWithQuarters(Projection::Result at, bool isSeen) {
  const auto quarter = [&](float pixel) { return static_cast<int>(4 * (isSeen ? pixel : 0)) & 3; };
  return std::bit_cast<float>((std::bit_cast<int>(at.depth) & ~15) | quarter(at.x) << 2 | quarter(at.y));
}

/// Leaves the highlighted and lit colours in `unlit`, with no tints.
void rake(Here on, Canvas canvas, PointStyle style) {
  const double rowsPerPixel = 1.0 / canvas.pixel(0, 1);
  forEachPixel(on, canvas.width, canvas.height, [=] LUCERNA_PORTABLE(int x, int y) {
    const auto spotAt = [&](int atX, int atY) {
      const int pixel = canvas.pixel(clamped(atX, 0, canvas.width - 1), clamped(atY, 0, canvas.height - 1));
      const auto centre = static_cast<int>(indexOf(canvas.discs[pixel]));
      const auto row = static_cast<int>((centre + 0.5) * rowsPerPixel);
      const auto quarters = std::bit_cast<int>(canvas.depths[pixel]);
      return glsl::Spot{static_cast<float>(4 * (centre - row * canvas.pixel(0, 1)) + (quarters >> 2 & 3)) / 4,
                        static_cast<float>(4 * row + (quarters & 3)) / 4,
                        std::bit_cast<float>(quarters & ~15)};
    };
    const int pixel = canvas.pixel(x, y);
    if (canvas.discs[pixel] == noDisc) return;
    const float light = glsl::rakingLight(spotAt, style, x, y, canvas.radii[indexOf(canvas.discs[pixel])]);
    canvas.unlit[pixel] = glsl::raked(glsl::highlighted(canvas.unlit[pixel], canvas.tints[pixel]), light);
    canvas.tints[pixel] = 0;
  });
}

/// Asking for cuts and a raking light costs the GPU a fifth of its speed, even when there are none.
template <bool MayCutOrRake>
void splatPages(Here on, Canvas canvas, const StoredPosition* positions, std::span<const Page> pages,
                const Projection& projection) {
  const auto width = static_cast<float>(canvas.width);
  const auto height = static_cast<float>(canvas.height);
  forEach(on, pages.size() * Batch::perPage, [=] LUCERNA_PORTABLE(std::size_t call) {
    const Batch batch(pages[call / Batch::perPage], call);
    if (batch.count <= 0) return;
    const Batch::Positions points = batch.positions(positions);

    // Two loops, so that the CPU runs the first in vectors and the GPU has all its loads in flight.
    int pixels[lanes];
    float depths[lanes];
    for (int lane = 0; lane < lanes; ++lane) {
      const Projection::Result at = projection(points.lane[lane]);
      const bool seen = (lane < batch.count) & (at.depth >= projection.nearMetres) & (at.x >= 0) &
                        (at.x < width) & (at.y >= 0) & (at.y < height);
      pixels[lane] = canvas.pixel(static_cast<int>(seen ? at.x : -1), static_cast<int>(seen ? at.y : 0));
      depths[lane] = at.depth;
    }
    if (MayCutOrRake && canvas.radii != nullptr) {
      for (int lane = 0; lane < lanes; ++lane)
        depths[lane] = depthWithQuarters(projection(points.lane[lane]), pixels[lane] >= 0);
    }
    for (int cut = 0; MayCutOrRake && cut < projection.cutCount; ++cut) {
      for (int lane = 0; lane < lanes; ++lane)
        pixels[lane] |= -static_cast<int>(projection.isCut(cut, points.lane[lane]));
    }
    for (int lane = 0; lane < lanes; ++lane) {
      if (pixels[lane] >= 0) lower(canvas.centres[pixels[lane]], depthKey(depths[lane], batch.first + lane));
    }
  });
}

}  // namespace

template <Processor Kind>
void splatCentres(On<Kind> on, Canvas canvas, const StoredPosition* positions, std::span<const Page> pages,
                  const Projection& projection) {
  const bool isPlain = projection.cutCount == 0 && canvas.radii == nullptr;
  (isPlain ? splatPages<false> : splatPages<true>)(on, canvas, positions, pages, projection);
}

template <Processor Kind>
void growDiscs(On<Kind> on, Canvas canvas, const StoredPosition* positions, Detail detail, PointStyle style) {
  on.device.fill(canvas.discs, farByte, sizeof(DepthKey) * canvas.size());
  const int maxReach = static_cast<int>(style.maxRadiusPixels) + runLength;
  forEachPixelApart(on, canvas.width, canvas.height, maxReach, [=] LUCERNA_PORTABLE(int x, int y) {
    const int pixel = canvas.pixel(x, y);
    prefetch(positions, canvas.centres[pixel + lookAhead]);
    const DepthKey centre = canvas.centres[pixel];
    if (centre == noKey) return;
    const StoredPosition point = positions[indexOf(centre)];
    const std::uint32_t node = detail.nodeOfPage[indexOf(centre) / pageSize];
    const float depth = depthOf(centre);
    const float radius =
        radiusPixels(style, glsl::spacingAt(detail.tree, node, point.x, point.y, point.z), depth);
    if (canvas.radii != nullptr) canvas.radii[pixel] = static_cast<std::uint8_t>(radius);
    const float bulge = bulgeMetres(style, radius, depth);
    const int reach = static_cast<int>(radius);
    const int right = clamped(canvas.width - 1 - x, 0, reach);
    for (int dx = -clamped(x, 0, reach); dx <= right; dx += runLength) {
      for (int dy = -clamped(y, 0, reach); dy <= clamped(canvas.height - 1 - y, 0, reach); ++dy) {
        lowerRun(canvas.discs + canvas.pixel(x + dx, y + dy), pixel, [&](auto lane) {
          const auto across = lane + static_cast<float>(dx);
          const auto squared = across * across + static_cast<float>(dy * dy);
          return squared <= radius * radius ? depth + bulge * squared : FLT_MAX;
        });
      }
    }
  });
}

template <Processor Kind>
void shade(On<Kind> on, Canvas canvas, PoolView pool, const std::uint32_t* tints, PointStyle style,
           std::uint32_t* colours) {
  forEachPixel(on, canvas.width, canvas.height, [=] LUCERNA_PORTABLE(int x, int y) {
    const int pixel = canvas.pixel(x, y);
    const DepthKey disc = canvas.discs[pixel];
    canvas.depths[pixel] = glsl::noDepth;
    if (disc == noDisc) return;
    const DepthKey centre = canvas.centres[indexOf(disc)];
    canvas.depths[pixel] = depthOf(centre);
    canvas.unlit[pixel] = pool.colours[indexOf(centre)];
    canvas.tints[pixel] = tints[pool.marks[indexOf(centre)]];
  });
  if (style.rakingGain > 0) rake(on, canvas, style);
  const int step = clamped(style.eyeDomePixels, 1, Canvas::margin);
  forEachPixel(on, canvas.width, canvas.height, [=] LUCERNA_PORTABLE(int x, int y) {
    const auto depthAt = [&](int dx, int dy) {
      return canvas.depths[canvas.pixel(x + dx, clamped(y + dy, 0, canvas.height - 1))];
    };
    const int pixel = canvas.pixel(x, y);
    const float depth = canvas.depths[pixel];
    const std::uint32_t lit =
        eyeDomeLit(style, glsl::highlighted(canvas.unlit[pixel], canvas.tints[pixel]), depth,
                   depthAt(y > 0 ? -step : 0, 0), depthAt(step, 0), depthAt(0, -step), depthAt(0, step));
    const std::uint32_t empty = glsl::background(static_cast<float>(y) / static_cast<float>(canvas.height));
    colours[(canvas.height - 1 - y) * canvas.width + x] = depth < glsl::noDepth ? lit : empty;
  });
}

template <Processor Kind>
std::vector<float> depthsAt(On<Kind> on, Canvas canvas, std::span<const std::uint32_t> pixels) {
  const Buffer<std::uint32_t> pixelBuffer(on.device, pixels);
  const Buffer<float> depthBuffer(on.device, pixels.size());
  const std::uint32_t* asked = pixelBuffer.data();
  float* depths = depthBuffer.data();
  forEach(on, pixels.size(),
          [=] LUCERNA_PORTABLE(std::size_t index) { depths[index] = canvas.depths[asked[index]]; });
  return download(on.device, depthBuffer.span());
}

template std::vector<float> depthsAt(Here, Canvas, std::span<const std::uint32_t>);
template void splatCentres(Here, Canvas, const StoredPosition*, std::span<const Page>, const Projection&);
template void growDiscs(Here, Canvas, const StoredPosition*, Detail, PointStyle);
template void shade(Here, Canvas, PoolView, const std::uint32_t*, PointStyle, std::uint32_t*);

}  // namespace lucerna::cuda
