#pragma once

#include <span>
#include <vector>

#include "cuda/depth_key.h"
#include "cuda/on.h"
#include "cuda/pages.h"
#include "cuda/point_style.h"
#include "cuda/projection.h"

// Drawing points without the graphics pipeline, after Schütz, Kerbl and Wimmer, "Software Rasterization of
// 2 Billion Points in Real Time" (2022). A point costs one depth test at one pixel. Its size, colour and
// mark are looked up only if it wins there, so their cost follows the picture and not the scan.
// All pointers and spans here are in the device's memory.

namespace lucerna::cuda {

/// The images that the steps pass on, each row by row from the top. Every row ends in a margin, so that
/// neighbouring pixels are read and written together with no test for the edge.
struct Canvas {
  static constexpr int margin = 8;

  int width;
  int height;
  DepthKey* centres;  ///< The nearest point whose centre is in the pixel, by its index in the pool.
  DepthKey* discs;    ///< The nearest disc that covers the pixel, by the pixel of its centre.
  float* depths;      ///< glsl::noDepth or more where there is no point. Its margins must start so.
  std::uint32_t* unlit;
  std::uint32_t* tints;
  std::uint8_t* radii;  ///< Of the centres' discs, in pixels. Only a raking light needs them.

  [[nodiscard]] LUCERNA_PORTABLE int pixel(int x, int y) const { return y * (width + margin) + x; }
  [[nodiscard]] std::size_t size() const { return pixel(0, height); }
};

/// As `farByte` in every byte, a float is beyond glsl::noDepth and a key beyond any point's.
inline constexpr std::byte farByte{0x7f};

/// How closely the drawn points stand, for their size.
struct Detail {
  const std::uint32_t* tree;        ///< As point_style.glsl describes.
  const std::uint32_t* nodeOfPage;  ///< For each page of the pool that is drawn, its node in the tree.
};

/// Adds points of one scan to `canvas.centres`, which starts as `noKey`.
template <Processor Kind>
void splatCentres(On<Kind> on, Canvas canvas, const StoredPosition* positions, std::span<const Page> pages,
                  const Projection& projection);

/// Grows the centres into `canvas.discs` large enough to close the surface.
template <Processor Kind>
void growDiscs(On<Kind> on, Canvas canvas, const StoredPosition* positions, Detail detail, PointStyle style);

/// Colours, highlights and lights the discs into `colours`, whose rows have no margins and start from the
/// foot, as OpenGL's do. `tints` has an entry for each mark.
template <Processor Kind>
void shade(On<Kind> on, Canvas canvas, PoolView pool, const std::uint32_t* tints, PointStyle style,
           std::uint32_t* colours);

/// The depths that `shade` left at some pixels, given by their indices. Both lists are in the CPU's memory.
template <Processor Kind>
[[nodiscard]] std::vector<float> depthsAt(On<Kind> on, Canvas canvas, std::span<const std::uint32_t> pixels);

}  // namespace lucerna::cuda
