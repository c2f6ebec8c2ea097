#pragma once

#include <optional>
#include <vector>

#include "core/raking_light.h"
#include "cuda/point_style.h"
#include "cuda/projection.h"
#include "render/points/node_cache.h"

namespace lucerna::render {

/// What the user may set about the look of points.
struct Appearance {
  double pointSize = 1;  ///< 1 closes surfaces.
  bool eyeDomeLighting = true;
  double devicePixelRatio = 1;
  std::optional<RakingLight> rakingLight;

  [[nodiscard]] cuda::PointStyle style(const cloud::View& view) const;
  friend bool operator==(const Appearance&, const Appearance&) = default;
};

/// The loaded points that one view shows, ready for any way of drawing them.
struct Frame {
  /// Those of one scan.
  struct Pass {
    cuda::Projection projection;
    std::vector<ResidentNode*> nodes;
  };

  cloud::View view;
  std::vector<Pass> passes;               ///< One for each scan, in their order.
  std::vector<std::uint32_t> detailTree;  ///< As point_style.glsl describes.
  std::vector<std::uint32_t> nodeOfPage;
  std::uint64_t points = 0;

  /// Changes whenever the points drawn or their places do.
  std::uint64_t revision = 0;
  /// Stays while later revisions only add points, so that a picture can be added to.
  std::uint64_t epoch = 0;
  bool complete = false;  ///< All that was chosen is loaded.
  bool limitedByBudget = false;
};

/// Fills in the passes, detail and points of `frame`, whose view is set, with each chosen node that is
/// loaded and has loaded ancestors.
void layOut(Frame& frame, std::span<const cloud::PlacedScan> scans, std::span<const cloud::ChosenNode> chosen,
            std::span<ResidentNode* const> residents, const PointPool& pool);

}  // namespace lucerna::render
