#pragma once

#include "cloud/view/view.h"

namespace lucerna::render {

/// The pixels of a plan, an elevation or a section. A drawing's coordinates are metres to the right, upwards
/// and away from the viewer.
struct PlanFrame {
  Transform sceneToDrawing = Transform::Identity();
  Eigen::Vector2d topLeft = Eigen::Vector2d::Zero();  ///< In the drawing.
  double pixelMetres = 1;
  cloud::PixelSize size;
  /// Depths are told apart between these. Points beyond them are drawn too.
  double nearMetres = 0;
  double farMetres = 1;
  HalfSpaces kept;  ///< In the scene.

  [[nodiscard]] Eigen::Vector2d toDrawing(const cloud::Pixel& pixel) const {
    return topLeft + Eigen::Vector2d(pixel.x(), -pixel.y()) * pixelMetres;
  }
  [[nodiscard]] cloud::Pixel toPixel(const Eigen::Vector2d& place) const {
    return cloud::Pixel(place.x() - topLeft.x(), topLeft.y() - place.y()) / pixelMetres;
  }
};

/// Cuts away what is outside `low` to `high` on one axis of the frame that `sceneTo` leads to.
inline void keepBetween(HalfSpaces& kept, const Transform& sceneTo, int axis, double low, double high) {
  const Eigen::RowVector4d along = sceneTo.matrix().row(axis);
  kept.inwardPlanes.emplace_back(along - Eigen::RowVector4d(0, 0, 0, low));
  kept.inwardPlanes.emplace_back(Eigen::RowVector4d(0, 0, 0, high) - along);
}

}  // namespace lucerna::render
