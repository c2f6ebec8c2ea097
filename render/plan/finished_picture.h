#pragma once

#include <QImage>

#include "render/plan/nearest_points.h"

namespace lucerna::render {

/// Closes the gaps between points, without moving any edge outwards, and shades the surfaces as the window
/// does. It is transparent where there are none.
[[nodiscard]] QImage finishedPicture(const NearestPoints& points, const std::optional<RakingLight>& light,
                                     Progress& progress);

}  // namespace lucerna::render
