#pragma once

#include "cloud/view/placed_scan.h"
#include "core/progress.h"
#include "render/plan/plan_frame.h"
#include "render/points/highlights.h"

namespace lucerna::render {

/// For each pixel of a frame, the nearest of all the points that fall into it. It holds eight bytes a pixel,
/// whatever the scans' size.
class NearestPoints {
public:
  /// From the top: 24 bits of nearness, 4 each for x and y within the pixel, and 32 of colour. 0 is no point.
  using Cell = std::uint64_t;
  static constexpr double nearest = (1 << 24) - 1;

  /// Reads the nodes of the visible scans that the frame reaches, on all cores. Throws Error or Cancelled.
  NearestPoints(PlanFrame frame, std::span<const cloud::PlacedScan> scans, std::span<const Highlight> regions,
                Progress& progress);

  [[nodiscard]] const PlanFrame& frame() const { return frame_; }
  [[nodiscard]] const Cell* row(int y) const {
    return cells_.get() + static_cast<std::size_t>(y) * frame_.size.width;
  }
  /// Behind the frame's `nearMetres`.
  [[nodiscard]] float depthMetres(Cell cell) const {
    return (static_cast<float>(nearest) - static_cast<float>(static_cast<int>(cell >> 40))) *
           metresPerNearness_;
  }
  /// Half the width of the widest gap that lies between neighbouring points, and so is no real hole.
  [[nodiscard]] int gapPixels() const { return gapPixels_; }
  [[nodiscard]] std::size_t nodesRead() const { return nodesRead_; }

private:
  PlanFrame frame_;
  float metresPerNearness_;
  std::unique_ptr<Cell, void (*)(void*)> cells_;
  int gapPixels_ = 0;
  std::size_t nodesRead_ = 0;
};

}  // namespace lucerna::render
