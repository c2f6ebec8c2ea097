#include "render/scene/label_image.h"

#include <QGuiApplication>
#include <QPainter>

namespace lucerna::render {

LabelImage::LabelImage(const Label& label, double devicePixelRatio) {
  constexpr double maxTextWidth = 260;
  constexpr double padding = 10;
  constexpr double stem = 22;
  constexpr double head = 4;

  QFont font = QGuiApplication::font();
  font.setWeight(label.chosen ? QFont::DemiBold : QFont::Medium);
  const QFontMetricsF metrics(font);
  const QString text = metrics.elidedText(label.title.simplified(), Qt::ElideRight, maxTextWidth);
  const QRectF box(1, 1, std::ceil(metrics.horizontalAdvance(text)) + 2 * padding,
                   std::ceil(metrics.height()) + padding);
  const QPointF foot(std::round(box.center().x()), box.bottom() + stem);

  image = QImage((QSizeF(box.right() + 2, foot.y() + head + 2) * devicePixelRatio).toSize(),
                 QImage::Format_RGBA8888_Premultiplied);
  image.setDevicePixelRatio(devicePixelRatio);
  image.fill(Qt::transparent);
  plate = QRectF(box.topLeft() * devicePixelRatio, box.size() * devicePixelRatio).toAlignedRect();
  pin = (foot * devicePixelRatio).toPoint();

  const QColor colour(label.colour.red, label.colour.green, label.colour.blue);
  const QColor ink(20, 22, 28);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(colour, 1.5));
  painter.drawLine(QPointF(foot.x(), box.bottom()), foot);
  painter.setBrush(label.chosen ? colour : QColor(ink.red(), ink.green(), ink.blue(), 225));
  painter.drawRoundedRect(box, 6, 6);
  painter.setPen(QPen(ink, 1));
  painter.setBrush(colour);
  painter.drawEllipse(foot, head, head);
  painter.setFont(font);
  painter.setPen(label.chosen && qGray(colour.rgb()) > 120 ? ink : QColor(Qt::white));
  painter.drawText(box, Qt::AlignCenter, text);
}

}  // namespace lucerna::render
