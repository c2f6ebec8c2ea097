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

/// The images that the steps pass on, each row by row from the top.
struct Canvas {
  int width;
  int height;
  DepthKey* centres;  ///< The nearest point whose centre is in the pixel, by its index in the pool.
  DepthKey* discs;    ///< The nearest disc that covers the pixel, by the pixel of its centre.
  std::uint32_t* unlit;
};

/// How closely the drawn points stand, for their size.
struct Detail {
  const std::uint32_t* tree;        ///< As point_style.glsl describes.
  const std::uint32_t* nodeOfPage;  ///< For each page of the pool that is drawn, its node in the tree.
};

struct Picture {
  std::uint32_t* colours;
  float* depths;  ///< glsl::noDepth where there is no point.
};

/// Adds points of one scan to `canvas.centres`, which starts as `noKey`.
template <Processor Kind>
void splatCentres(On<Kind> on, Canvas canvas, const StoredPosition* positions, std::span<const Page> pages,
                  const Projection& projection);

/// Grows the centres into `canvas.discs` large enough to close the surface.
template <Processor Kind>
void growDiscs(On<Kind> on, Canvas canvas, const StoredPosition* positions, Detail detail, PointStyle style);

/// Colours, highlights and lights the discs. `tints` has an entry for each mark.
template <Processor Kind>
void shade(On<Kind> on, Canvas canvas, PoolView pool, const std::uint32_t* tints, PointStyle style,
           Picture picture);

/// The depths of the discs at some pixels, given by their indices. Both lists are in the CPU's memory.
template <Processor Kind>
[[nodiscard]] std::vector<float> depthsAt(On<Kind> on, Canvas canvas, std::span<const std::uint32_t> pixels);

}  // namespace lucerna::cuda
