#include "app/gui/analysis/chart_picture.h"

#include <QPainter>

#include "app/analysis/report.h"
#include "cloud/view/scan_sample.h"

namespace lucerna::app::gui {
namespace {

/// An axis from one round number to another.
struct ChartScale {
  explicit ChartScale(const plugins::Chart::Axis& axis) {
    const cloud::Range range = cloud::trimmedRange(axis.values, 0);
    unit = analysis::ShownUnit::of(axis.unit, std::max(std::abs(range.low), std::abs(range.high)));
    const double span = range.high > range.low ? (range.high - range.low) * unit.factor : 1;
    const double decade = std::pow(10, std::floor(std::log10(span / 2)));
    step = decade * (span > 10 * decade ? 5 : span > 4 * decade ? 2 : 1);
    low = std::floor(range.low * unit.factor / step) * step;
    steps = std::clamp(static_cast<int>(std::ceil((range.high * unit.factor - low) / step - 1e-9)), 1, 10);
    title = QString::fromStdString(axis.label + (unit.symbol.empty() ? "" : " (" + unit.symbol + ")"));
  }

  [[nodiscard]] double shareOf(double value) const { return (value * unit.factor - low) / (step * steps); }
  [[nodiscard]] QString tick(int index) const { return QString::number(low + index * step + 0.0, 'g', 6); }

  analysis::ShownUnit unit;
  QString title;
  double low;
  double step;
  int steps;
};

}  // namespace

QImage pictureOf(const plugins::Chart& chart, QSize size, const QWidget& shownIn) {
  QImage image(size * shownIn.devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
  image.setDevicePixelRatio(shownIn.devicePixelRatioF());
  image.fill(Qt::transparent);
  QPainter painter(&image);
  QFont font = shownIn.font();
  font.setPointSizeF(font.pointSizeF() * 0.85);
  painter.setFont(font);
  const int line = painter.fontMetrics().height();
  const QPalette& palette = shownIn.palette();
  const ChartScale x(chart.x);
  const ChartScale y(chart.y);
  const QRectF plot = QRectF({}, size).adjusted(3 * line, 1.6 * line, -line, -2.3 * line);

  const auto rule = [&](const QLineF& along, const QRectF& room, Qt::Alignment alignment,
                        const QString& text) {
    painter.setPen(palette.color(QPalette::Button));
    painter.drawLine(along);
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(room, static_cast<int>(alignment), text);
  };
  for (int tick = 0; tick <= x.steps; ++tick) {
    const double at = plot.left() + plot.width() * tick / x.steps;
    rule({at, plot.top(), at, plot.bottom()}, QRectF(at - 40, plot.bottom() + 3, 80, line), Qt::AlignCenter,
         x.tick(tick));
  }
  for (int tick = 0; tick <= y.steps; ++tick) {
    const double at = plot.bottom() - plot.height() * tick / y.steps;
    rule({plot.left(), at, plot.right(), at}, QRectF(0, at - line, plot.left() - 4, 2 * line),
         Qt::AlignRight | Qt::AlignVCenter, y.tick(tick));
  }
  painter.drawText(QRect({}, size), Qt::AlignLeft | Qt::AlignTop, y.title);
  painter.drawText(QRect({}, size), Qt::AlignRight | Qt::AlignBottom, x.title);

  QPolygonF curve;
  for (std::size_t index = 0; index < std::min(chart.x.values.size(), chart.y.values.size()); ++index) {
    const QPointF at(plot.width() * x.shareOf(chart.x.values[index]),
                     -plot.height() * y.shareOf(chart.y.values[index]));
    if (std::isfinite(at.manhattanLength())) curve << plot.bottomLeft() + at;
  }
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(palette.color(QPalette::Link), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.drawPolyline(curve);
  if (curve.size() == 1) painter.drawEllipse(curve.front(), 2, 2);
  return image;
}

}  // namespace lucerna::app::gui
