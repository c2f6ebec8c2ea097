#pragma once

#include "plugins/api/parameters.h"
#include "plugins/api/result.h"
#include "plugins/segment/resampling.h"

namespace lucerna::segment {

struct Settings {
  static constexpr double defaultPercent = 5;

  double granularity = 50;
  double percent = defaultPercent;
  int seed = 1;
  bool keepsPatches = false;
  bool joinsPlane = false;

  void declare(plugins::Parameters& parameters);
};

/// A scan's samples, each with its segment. Segments are numbered from 0, the largest first.
struct Segmentation {
  Samples samples;
  cuda::PointTree tree;
  std::vector<std::uint32_t> segmentOfSample;
  std::uint32_t segments = 0;
  std::optional<std::uint32_t> supportingPlane;
  double scaleMetres = 0;
};

/// After "Parallel Point Cloud Processing and Segmentation", Singh and Varma: resampling, then quick shift.
/// Its segments are then joined into objects.
[[nodiscard]] Segmentation segmentationOf(TiledScan& tiled, const plugins::InputScan& scan,
                                          const Settings& settings, const plugins::Context& context,
                                          plugins::Stopwatch& computing);

/// A field that gives each point `labelOfSegment` of its nearest sample's segment.
[[nodiscard]] std::shared_ptr<plugins::FieldValues> labelPoints(TiledScan& tiled,
                                                                const plugins::InputScan& scan,
                                                                const Segmentation& found,
                                                                std::span<const float> labelOfSegment,
                                                                const plugins::Context& context);

}  // namespace lucerna::segment
