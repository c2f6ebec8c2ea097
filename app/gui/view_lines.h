#pragma once

#include <QPainter>

#include "app/gui/viewport.h"

namespace lucerna::app::gui {

/// Lines of the scene, to paint over the view. What lies behind the camera is cut off.
class ViewLines {
public:
  static constexpr QColor dark{20, 22, 28};

  explicit ViewLines(const Viewport& viewport)
      : view_(viewport.view()), ratio_(viewport.devicePixelRatioF()) {}

  void add(Vector a, Vector b) {
    const double near = view_.nearMetres();
    if (view_.project(a).z() > view_.project(b).z()) std::swap(a, b);
    const double depthA = view_.project(a).z();
    const double depthB = view_.project(b).z();
    if (depthB < near) return;
    if (depthA < near) a += (b - a) * (near - depthA) / (depthB - depthA);
    const Vector from = view_.project(a) / ratio_;
    const Vector to = view_.project(b) / ratio_;
    lines_.append({from.x(), from.y(), to.x(), to.y()});
  }

  /// With a dark edge, so that they show on any ground.
  void draw(QPainter& painter, const QColor& colour, double width) const {
    for (const QPen& pen : {QPen(dark, width + 2), QPen(colour, width)}) {
      painter.setPen(pen);
      painter.drawLines(lines_);
    }
  }

private:
  cloud::View view_;
  double ratio_;
  QList<QLineF> lines_;
};

}  // namespace lucerna::app::gui
