#include "app/gui/analysis/marker.h"

#include <QPainter>

namespace lucerna::app::gui {

Marker::Marker(Viewport& viewport, Vector place, int number)
    : QWidget(&viewport), viewport_(viewport), place_(std::move(place)), number_(number) {
  setObjectName("marker");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  resize(60, 60);
  connect(&viewport, &Viewport::frameSwapped, this, &Marker::follow);
  follow();
}

void Marker::follow() {
  const std::optional<QPointF> at = viewport_.toWidget(place_);
  const bool inView = at && QRectF(viewport_.rect()).contains(*at);
  if (inView) move(at->toPoint() - QPoint(width() / 2, height() / 2));
  setVisible(inView);
}

void Marker::paintEvent(QPaintEvent* /*event*/) {
  const QColor dark(20, 22, 28);
  const QColor bright(255, 214, 64);
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(QRectF(rect()).center());
  for (const QPen& pen : {QPen(dark, 4), QPen(bright, 2)}) {
    painter.setPen(pen);
    painter.drawEllipse(QPointF(), 7, 7);
  }
  const QRectF badge(7, -27, 20, 20);
  painter.setPen(dark);
  painter.setBrush(bright);
  painter.drawEllipse(badge);
  painter.drawText(badge, Qt::AlignCenter, QString::number(number_));
}

}  // namespace lucerna::app::gui
