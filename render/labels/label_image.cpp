#include "render/labels/label_image.h"

#include <QGuiApplication>
#include <QPainter>

namespace lucerna::render {
namespace {

constexpr double maxTextWidth = 260;
constexpr double padding = 10;
constexpr QColor ink(20, 22, 28);

QFont fontOf(const Label& label) {
  QFont font = QGuiApplication::font();
  font.setWeight(label.chosen ? QFont::DemiBold : QFont::Medium);
  font.setItalic(label.draft);
  return font;
}

QString textOf(const Label& label, const QFontMetricsF& metrics) {
  return metrics.elidedText(QString::fromStdString(label.title).simplified(), Qt::ElideRight, maxTextWidth);
}

QImage painted(QSize size, const std::function<void(QPainter&)>& paint) {
  QImage image(size, QImage::Format_RGBA8888_Premultiplied);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  paint(painter);
  return image;
}

}  // namespace

QSize plateSize(const Label& label, double devicePixelRatio) {
  const QFontMetricsF metrics(fontOf(label));
  const QSizeF text(metrics.horizontalAdvance(textOf(label, metrics)), metrics.height());
  return ((text + QSizeF(2 * padding + 2, padding + 2)) * devicePixelRatio).toSize();
}

QImage plateImage(const Label& label, double devicePixelRatio) {
  const QSize size = plateSize(label, devicePixelRatio);
  return painted(size, [&](QPainter& painter) {
    const QColor colour(label.colour.red, label.colour.green, label.colour.blue);
    const QRectF box = QRectF({}, QSizeF(size) / devicePixelRatio).adjusted(1, 1, -1, -1);
    painter.scale(devicePixelRatio, devicePixelRatio);
    painter.setPen(QPen(colour, 1.5, label.draft ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(label.chosen ? colour : QColor(ink.red(), ink.green(), ink.blue(), 225));
    painter.drawRoundedRect(box, 6, 6);
    painter.setFont(fontOf(label));
    painter.setPen(label.chosen && qGray(colour.rgb()) > 120 ? ink : QColor(Qt::white));
    painter.drawText(box, Qt::AlignCenter, textOf(label, QFontMetricsF(painter.font())));
  });
}

QImage billboardImage(const QImage& picture, Colour colour, QSize size, double devicePixelRatio) {
  return painted(size, [&](QPainter& painter) {
    const int frame = qRound(3 * devicePixelRatio);
    const QRect inside = QRect({}, size).adjusted(frame, frame, -frame, -frame);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour.red, colour.green, colour.blue));
    painter.drawRoundedRect(QRect({}, size), frame, frame);
    painter.drawImage(inside, picture.scaled(inside.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  });
}

QImage dotImage(int sidePixels) {
  return painted({sidePixels, sidePixels}, [&](QPainter& painter) {
    const double radius = sidePixels / 2.0;
    painter.setPen(QPen(ink, radius / 4));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(radius, radius), radius * 0.85, radius * 0.85);
  });
}

}  // namespace lucerna::render
