#include "app/report/pages.h"

#include <deque>
#include <numeric>

namespace lucerna::app::report {

using drawing::fontOf;
using drawing::millimetre;

Pages::Pages(const std::filesystem::path& file, const std::string& title, const std::string& subtitle)
    : paper_(file, QPageSize(QPageSize::A4), QPageLayout::Portrait, title),
      title_(QString::fromStdString(title).simplified()),
      body_(QRectF({}, paper_.size()).marginsRemoved(QMarginsF(20, 18, 20, 22) * millimetre)) {
  paintFoot();
  paragraph({title_, 8, true});
  paragraph({QString::fromStdString(subtitle), 3.4, false, drawing::faintInk});
  skip(4 * millimetre);
}

void Pages::paintFoot() {
  const QRectF foot(body_.left(), body_.bottom() + 7 * millimetre, body_.width(), 5 * millimetre);
  painter().setFont(fontOf(2.5));
  painter().setPen(drawing::faintInk);
  painter().drawText(foot, Qt::AlignLeft,
                     QFontMetricsF(painter().font()).elidedText(title_, Qt::ElideRight, foot.width() * 0.8));
  painter().drawText(foot, Qt::AlignRight, QString("Page %1").arg(page_));
}

void Pages::need(double height) {
  if (y_ + height <= body_.bottom() || y_ == body_.top()) return;
  paper_.turnPage();
  ++page_;
  paintFoot();
  y_ = body_.top();
  asideEnd_ = 0;
}

QRectF Pages::take(double height) {
  need(height);
  return {left(), std::exchange(y_, y_ + height), body_.right() - left(), height};
}

void Pages::heading(const std::string& text, double following, const QColor& rule) {
  skip(6 * millimetre);
  need(10 * millimetre + following);
  paragraph({QString::fromStdString(text).simplified(), 4.4, true});
  const QRectF room = take(3 * millimetre);
  painter().fillRect(QRectF(room.topLeft(), QSizeF(room.width(), 0.5 * millimetre)), rule);
}

void Pages::row(std::span<const Words> cells, std::span<const double> shares) {
  if (y_ >= asideEnd_) indent_ = 0;
  std::deque<QTextLayout> layouts;
  double x = left();
  double lineHeight = 0;
  int lines = 0;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Words& words = cells[index];
    const double room = (body_.right() - left()) * shares[index];
    QTextLayout& layout = layouts.emplace_back(QString(words.text).replace('\n', QChar::LineSeparator),
                                               fontOf(words.millimetres, words.isBold), painter().device());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(words.formats);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
      line.setLineWidth(room - (index + 1 < cells.size() ? 2 * millimetre : 0));
      line.setPosition({x, 0});
      lineHeight = std::max(lineHeight, 1.2 * line.height());
    }
    layout.endLayout();
    lines = std::max(lines, layout.lineCount());
    x += room;
  }
  for (int line = 0; line < lines; ++line) {
    const double top = take(lineHeight).top();
    for (std::size_t index = 0; index < cells.size(); ++index) {
      painter().setPen(cells[index].colour);
      if (line < layouts[index].lineCount()) layouts[index].lineAt(line).draw(&painter(), {0, top});
    }
  }
}

void Pages::table(const Rows& rows, bool namesColumns) {
  std::vector<double> shares;
  for (const auto& cells : rows) {
    shares.resize(std::max(shares.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column)
      shares[column] = std::clamp(static_cast<double>(cells[column].size() + 3), shares[column], 40.0);
  }
  if (shares.size() == 2 && !namesColumns) shares = {1, 2};
  const double sum = std::reduce(shares.begin(), shares.end());
  for (double& share : shares) share /= sum;
  for (const auto& cells : rows) {
    std::vector<Words> words(cells.size());
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const bool isName = namesColumns ? &cells == &rows.front() : column == 0 && cells.size() == 2;
      words[column] = {QString::fromStdString(cells[column]), shares.size() > 6 ? 2.3 : 2.8, false,
                       isName ? drawing::faintInk : drawing::ink};
    }
    row(words, shares);
    painter().fillRect(QRectF(left(), y_, body_.right() - left(), 0.1 * millimetre), QColor(215, 218, 224));
    skip(0.9 * millimetre);
  }
}

void Pages::aside(const QImage& picture, QSizeF size) {
  need(size.height());
  painter().drawImage(QRectF({body_.left(), y_}, size), picture);
  indent_ = size.width() + 5 * millimetre;
  asideEnd_ = y_ + size.height() + 2 * millimetre;
}

void Pages::endAside() {
  y_ = std::max(y_ + millimetre, asideEnd_);
  indent_ = 0;
}

void Pages::drawing(const drawing::Subject& subject, cloud::StandardView side, double mostHeight,
                    Progress& progress) {
  const drawing::Layout layout(subject, {side}, progress);
  const QMarginsF around = QMarginsF(5, 0, 0, 22) * millimetre;
  const double spare = 8 * millimetre;
  const double scale = scaleToFit(layout, QSizeF(width() - spare, mostHeight - spare).shrunkBy(around));
  const double height =
      layout.extent.sizes().y() / drawing::pixelMetresAt(scale) + 3 * spare + around.bottom();
  const QRect area = take(std::min(height, mostHeight)).marginsRemoved(around).toRect();
  paintDrawing(painter(), area, subject, layout, layout.extent.center(), scale, progress);
  const QPointF below(0, 8 * millimetre);
  paintScaleAndNorth(painter(), area.bottomRight() + below, layout, scale, subject.site.world);
  painter().setFont(fontOf(2.8));
  painter().setPen(drawing::faintInk);
  painter().drawText(QRectF(area.bottomLeft() + below, QSizeF(70, 12) * millimetre), Qt::AlignVCenter,
                     QString::fromStdString(layout.title + '\n' + layout.detail).trimmed());
}

int Pages::finish() {
  paper_.finish();
  return page_;
}

}  // namespace lucerna::app::report
