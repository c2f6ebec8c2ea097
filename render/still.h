#pragma once

#include <QImage>

#include "core/progress.h"
#include "render/points/point_scene.h"

namespace lucerna::render {

/// A picture of the scene in full detail, with no window and no OpenGL. An orthographic one is transparent
/// where there are no points, and is drawn in tiles so that its detail does not depend on the pool's size.
[[nodiscard]] QImage still(PointScene& points, const cloud::Camera& camera, cloud::PixelSize size,
                           const Appearance& appearance, Progress& progress, const HalfSpaces& kept = {});

}  // namespace lucerna::render
