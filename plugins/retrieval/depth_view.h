#pragma once

#include "plugins/retrieval/surface.h"

namespace lucerna::retrieval {

/// The nearest and the farthest surface at each pixel, in parallel projection. So one pass gives the views
/// from both ends of a direction. Rows run from the top.
struct DepthView {
  /// Beyond every depth. `front` has its negative where there is no surface, and `back` has it.
  static constexpr float none = 1e9F;

  /// The rows of `toView` point right, up and at the viewer. The picture spans -1 to 1 after it.
  DepthView(const Surface& surface, const Eigen::Matrix3f& toView, int pixelsASide);

  [[nodiscard]] std::size_t coveredPixels() const;

  int side;
  std::vector<float> front;
  std::vector<float> back;
};

}  // namespace lucerna::retrieval
