#pragma once

#include <QImage>

#include "render/labels/icon_mesh.h"

namespace lucerna::render {

/// From which side an icon is seen.
struct IconAngle {
  int rightDegrees = 25;
  int upDegrees = 20;
};

/// The mesh in light grey with dark edges, to be multiplied by a colour. It is drawn here and not by OpenGL,
/// so that it has smooth edges on any card and can be shown in widgets. The image is premultiplied RGBA.
[[nodiscard]] QImage iconImage(const IconMesh& mesh, int sidePixels, IconAngle angle = {});

}  // namespace lucerna::render
