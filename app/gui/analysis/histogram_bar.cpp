#include "app/gui/analysis/histogram_bar.h"

#include <QPainter>

#include "app/gui/icons.h"

namespace lucerna::app::gui {

HistogramBar::HistogramBar(const ShownField& shown) : shown_(shown) {
  setFixedHeight(54 + fontMetrics().height());
  setAccessibleName(tr("Histogram"));
  setToolTip(
      tr("How many points have each value, on a logarithmic scale. The outermost bars include all beyond "
         "them."));
  connect(&shown, &ShownField::changed, this, qOverload<>(&QWidget::update));
}

cloud::Range HistogramBar::axis() const {
  const plugins::Histogram& histogram = shown_.field()->histogram;
  const double low = std::min(histogram.from, shown_.range().low);
  const double high = std::max(histogram.to, shown_.range().high);
  return {low, high > low ? high : low + 1};
}

analysis::ShownUnit HistogramBar::unit() const {
  const plugins::Field& field = *shown_.field();
  return analysis::ShownUnit::of(field.unit,
                                 std::max(std::abs(field.histogram.from), std::abs(field.histogram.to)));
}

void HistogramBar::point(std::optional<float> value) {
  pointed_ = value;
  update();
}

void HistogramBar::paintEvent(QPaintEvent* /*event*/) {
  if (shown_.field() == nullptr) return;
  constexpr int barsHeight = 40;
  const QRect ramp(0, barsHeight + 2, width(), 10);
  const cloud::Range range = axis();
  const auto xOf = [&](double value) { return (value - range.low) / (range.high - range.low) * width(); };
  const plugins::Histogram& histogram = shown_.field()->histogram;
  const std::size_t bins = histogram.counts.size();

  std::vector<double> heights(width());
  for (std::size_t bin = 0; bin < bins; ++bin) {
    const auto edge = [&](std::size_t at) {
      return static_cast<int>(
          xOf(std::lerp(histogram.from, histogram.to, static_cast<double>(at) / static_cast<double>(bins))));
    };
    for (int x = std::max(edge(bin), 0); x < std::min(std::max(edge(bin + 1), edge(bin) + 1), width()); ++x)
      heights[x] = std::max(heights[x], std::log1p(static_cast<double>(histogram.counts[bin])));
  }
  const double tallest = std::max(std::ranges::max(heights), 1.0);
  QPainter painter(this);
  for (int x = 0; x < width(); ++x) {
    const QColor colour =
        toQt(shown_.colouring().colourOf(std::lerp(range.low, range.high, (x + 0.5) / width())));
    const int bar = qRound(heights[x] / tallest * barsHeight);
    painter.fillRect(x, barsHeight - bar, 1, bar, colour);
    painter.fillRect(x, ramp.top(), 1, ramp.height(), colour);
  }

  const QRect words(0, ramp.bottom() + 2, width(), fontMetrics().height());
  const analysis::ShownUnit shownUnit = unit();
  const auto label = [&](double value) { return QString::fromStdString(shownUnit.text(value)); };
  painter.drawText(words, Qt::AlignLeft, label(range.low));
  painter.drawText(words, Qt::AlignRight, label(range.high));
  if (shown_.field()->scale == plugins::Field::Scale::Signed) painter.drawText(words, Qt::AlignHCenter, "0");
  if (!pointed_ || std::isnan(*pointed_)) return;
  const int x = static_cast<int>(std::clamp(xOf(*pointed_), 1.0, width() - 2.0));
  painter.fillRect(x - 1, 0, 3, ramp.bottom() + 1, Qt::black);
  painter.fillRect(x, 0, 1, ramp.bottom() + 1, Qt::white);
}

}  // namespace lucerna::app::gui
