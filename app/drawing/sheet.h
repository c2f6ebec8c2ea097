#pragma once

#include "app/drawing/layout.h"
#include "app/drawing/paper.h"

// A drawing on paper. A scale is the 20 of 1:20.
namespace lucerna::app::drawing {

/// How much of the site a pixel, which is a unit of the paper, covers at a scale.
[[nodiscard]] inline double pixelMetresAt(double scale) {
  return scale / (1000 * millimetre);
}
/// The largest of the usual scales at which all of the layout fits.
[[nodiscard]] double scaleToFit(const Layout& layout, QSizeF room);

/// Fills `area` with the points about `centre`, the outlines of a cut, a grid and labels. The grid's
/// coordinates stand outside, to the left and below.
void paintDrawing(QPainter& painter, const QRect& area, const Subject& subject, const Layout& layout,
                  const Eigen::Vector2d& centre, double scale, Progress& progress);

/// The scale, its bar and the north arrow: 95 mm wide and 12 mm high, from `topRight`.
void paintScaleAndNorth(QPainter& painter, QPointF topRight, const Layout& layout, double scale,
                        const World& world);

}  // namespace lucerna::app::drawing
