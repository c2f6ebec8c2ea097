#pragma once

#include "render/points/point_scene.h"

namespace lucerna::render {

/// A camera that shows `subject`, from near the direction that `from` sees it in, unless loaded points stand
/// in the way there: then from the side with the most room, and no farther back than that room allows.
[[nodiscard]] cloud::Camera vantage(PointScene& points, const cloud::Camera& from, const Box& subject,
                                    double aspect);

}  // namespace lucerna::render
