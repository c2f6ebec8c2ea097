#include "app/drawing/sheet.h"

#include "render/plan/finished_picture.h"
#include "render/plan/outlines.h"

namespace lucerna::app::drawing {
namespace {

/// The least of the factors, times a power of ten, that is no less.
double roundedUp(double value, std::initializer_list<double> factors = {1, 2, 5}) {
  const double decade = std::pow(10, std::floor(std::log10(value)));
  for (const double factor : factors) {
    if (decade * factor >= value * (1 - 1e-9)) return decade * factor;
  }
  return decade * 10;
}

QPointF onPaper(const render::PlanFrame& frame, const Eigen::Vector2d& place) {
  const cloud::Pixel pixel = frame.toPixel(place);
  return {pixel.x(), pixel.y()};
}

void writeCentred(QPainter& painter, QPointF middle, const QString& text) {
  painter.drawText(QRectF(middle, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintGrid(QPainter& painter, const render::PlanFrame& frame, const Layout& layout) {
  painter.setFont(fontOf(2.2));
  const QSizeF size(frame.size.width, frame.size.height);
  for (const int axis : {0, 1}) {
    const double units = layout.unitsPerMetre[axis];
    const double step = roundedUp(24 * millimetre * frame.pixelMetres * std::abs(units));
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(step) + 1e-9)));
    const auto [low, high] = std::minmax(
        {frame.topLeft[axis] * units, frame.toDrawing({size.width(), size.height()})[axis] * units});
    for (auto line = std::llround(std::ceil(low / step)); static_cast<double>(line) * step <= high; ++line) {
      const double value = static_cast<double>(line) * step;
      const QPointF at = onPaper(frame, Eigen::Vector2d::Constant(value / units));
      painter.save();
      painter.setPen(QPen(QColor(60, 90, 130, 80), 0.1 * millimetre));
      painter.drawLine(axis == 0 ? QLineF(at.x(), 0, at.x(), size.height() + millimetre)
                                 : QLineF(-millimetre, at.y(), size.width(), at.y()));
      painter.setPen(faintInk);
      painter.translate(axis == 0 ? QPointF(at.x(), size.height() + 3 * millimetre)
                                  : QPointF(-3 * millimetre, at.y()));
      painter.rotate(-90 * axis);
      writeCentred(painter, {},
                   QString::number(value, 'f', decimals) + ' ' +
                       QString::fromStdString(unitSymbol(1 / std::abs(units))));
      painter.restore();
    }
  }
}

/// Each gets a dot, and its words where there is room for them.
void paintLabels(QPainter& painter, const render::PlanFrame& frame, std::vector<Label> labels) {
  const QRectF all(0, 0, frame.size.width, frame.size.height);
  std::erase_if(labels,
                [&](const Label& label) { return !all.contains(onPaper(frame, label.place.head<2>())); });
  painter.setPen(QPen(ink, 0.15 * millimetre));
  for (const Label& label : labels) {
    painter.setBrush(inkOf(label.colour));
    painter.drawEllipse(onPaper(frame, label.place.head<2>()), 0.7 * millimetre, 0.7 * millimetre);
  }
  painter.setFont(fontOf(2.3));
  painter.setBrush(QColor(255, 255, 255, 230));
  const QFontMetricsF metrics(painter.font());
  std::vector<QRectF> taken;
  for (const Label& label : labels) {
    const QPointF dot = onPaper(frame, label.place.head<2>());
    const QString text =
        metrics.elidedText(QString::fromStdString(label.text).simplified(), Qt::ElideRight, 45 * millimetre);
    QRectF plate(0, 0, metrics.horizontalAdvance(text) + 1.6 * millimetre, 3.6 * millimetre);
    for (int attempt = 0; attempt < 12; ++attempt) {
      const QPointF way(attempt % 2 == 0 ? 1 : -1, attempt % 4 < 2 ? -1 : 1);
      const int ring = attempt / 4;
      const QPointF corner = dot + way * (1.2 + 4 * ring) * millimetre;
      plate.moveCenter(corner + QPointF(way.x() * plate.width(), way.y() * plate.height()) / 2);
      if (!all.contains(plate) ||
          std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(plate); }))
        continue;
      taken.push_back(plate);
      painter.drawLine(dot, corner);
      painter.drawRect(plate);
      writeCentred(painter, plate.center(), text);
      break;
    }
  }
}

}  // namespace

double scaleToFit(const Layout& layout, QSizeF room) {
  const Eigen::Vector2d sizes = layout.extent.sizes();
  return roundedUp(
      std::max({sizes.x() / room.width(), sizes.y() / room.height(), pixelMetresAt(1)}) / pixelMetresAt(1),
      {1, 2, 2.5, 3, 4, 5});
}

void paintDrawing(QPainter& painter, const QRect& area, const Subject& subject, const Layout& layout,
                  const Eigen::Vector2d& centre, double scale, Progress& progress) {
  const render::NearestPoints points(
      layout.frame(centre, pixelMetresAt(scale), {area.width(), area.height()}), subject.site.placed(),
      subject.regions, progress);
  const render::PlanFrame& frame = points.frame();
  painter.save();
  painter.translate(area.topLeft());
  QImage picture = render::finishedPicture(points, subject.light, progress);
  picture.reinterpretAsFormat(QImage::Format_RGBX8888);  // What is transparent is white.
  painter.drawImage(QPoint(), picture);
  paintGrid(painter, frame, layout);
  if (layout.cutDepthMetres) {
    painter.setPen(QPen(ink, 0.3 * millimetre, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const render::Outline& outline : render::outlinesOf(points, *layout.cutDepthMetres, progress)) {
      QPolygonF line;
      for (const Eigen::Vector2d& corner : outline) line << onPaper(frame, corner);
      painter.drawPolyline(line);
    }
  }
  paintLabels(painter, frame, layout.labelsOf(subject));
  painter.restore();
  painter.setPen(QPen(ink, 0.25 * millimetre, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(QRectF(area));
}

void paintScaleAndNorth(QPainter& painter, QPointF topRight, const Layout& layout, double scale,
                        const World& world) {
  const double unitMetres = unitSymbol(world.metresPerLength) == "ft" ? world.metresPerLength : 1;
  const double length = roundedUp(28 * millimetre * pixelMetresAt(scale) / unitMetres);
  const double width = length * unitMetres / pixelMetresAt(scale);
  const QRectF bar(topRight + QPointF(-22 * millimetre - width, 5.5 * millimetre),
                   QSizeF(width, 1.5 * millimetre));
  painter.save();
  painter.setPen(QPen(ink, 0.15 * millimetre, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
  for (int part = 0; part < 10; ++part) {
    painter.setBrush(part % 2 == 0 ? ink : QColor(Qt::white));
    painter.drawRect(QRectF(bar.left() + part * width / 10, bar.top(), width / 10, bar.height()));
  }
  painter.setFont(fontOf(3, true));
  writeCentred(painter, {bar.center().x(), bar.top() - 3 * millimetre},
               "1:" + QString::number(scale, 'g', 10));
  painter.setFont(fontOf(2.2));
  for (const double share : {0.0, 0.5, 1.0}) {
    writeCentred(painter, bar.bottomLeft() + QPointF(share * width, 2.2 * millimetre),
                 QString::number(share * length) +
                     (share == 1 ? ' ' + QString::fromStdString(unitSymbol(unitMetres)) : QString()));
  }

  // For an upright drawing, the top of the page stands for the way that it looks.
  const Vector north = layout.sceneToDrawing.linear().col(1);
  const QPointF way(north.x(), -north[layout.isLevel() ? 1 : 2]);
  const QPointF across(-way.y(), way.x());
  painter.translate(topRight + QPointF(-8, 7) * millimetre);
  for (const double side : {-1, 1}) {
    painter.setBrush(side < 0 ? ink : QColor(Qt::white));
    painter.drawPolygon(QPolygonF(
        {way * 3.5 * millimetre, (across * 2 * side - way * 4) * millimetre, way * -2.2 * millimetre}));
  }
  painter.setFont(fontOf(2.6, true));
  writeCentred(painter, way * 5.5 * millimetre, "N");
  painter.restore();
}

}  // namespace lucerna::app::drawing
