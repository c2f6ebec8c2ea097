#include "app/report/result_report.h"

#include <QDateTime>

#include "app/analysis/field_colours.h"
#include "app/analysis/report.h"
#include "app/report/pages.h"

namespace lucerna::app::report {
namespace {

using drawing::millimetre;

/// From above, unless the scan is a wall.
cloud::StandardView broadSideOf(const Vector& sizes) {
  if (sizes.z() <= std::min(sizes.x(), sizes.y())) return cloud::StandardView::Top;
  return sizes.x() >= sizes.y() ? cloud::StandardView::Front : cloud::StandardView::Left;
}

void addLegend(Pages& pages, const plugins::Field& field, const cloud::Colouring& colouring) {
  const auto& [from, to, counts] = field.histogram;
  const cloud::Range range = analysis::naturalRange(field);
  if (counts.empty() || !(range.high > range.low)) return;
  const QRectF room = pages.take(32 * millimetre).adjusted(15 * millimetre, 0, -15 * millimetre, 0);
  const QRectF ramp(room.left(), room.top() + 22 * millimetre, room.width(), 3.5 * millimetre);
  const auto xOf = [&](double value) {
    return room.left() + room.width() * (value - range.low) / (range.high - range.low);
  };
  QPainter& painter = pages.painter();
  painter.setPen(QPen(drawing::faintInk, 0.08 * millimetre));
  const double tallest = std::log1p(std::max(static_cast<double>(std::ranges::max(counts)), 1.0));
  const double binWidth = (to - from) / static_cast<double>(counts.size());
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    const double low = from + binWidth * static_cast<double>(bin);
    const double foot = ramp.top() - millimetre;
    painter.setBrush(drawing::inkOf(colouring.colourOf(low + binWidth / 2)));
    painter.drawRect(QRectF(
        QPointF(xOf(low), foot - 20 * millimetre * std::log1p(static_cast<double>(counts[bin])) / tallest),
        QPointF(xOf(low + binWidth), foot)));
  }
  QLinearGradient colours(ramp.topLeft(), ramp.topRight());
  for (int stop = 0; stop <= 32; ++stop)
    colours.setColorAt(stop / 32.0,
                       drawing::inkOf(colouring.colourOf(std::lerp(range.low, range.high, stop / 32.0))));
  painter.setBrush(colours);
  painter.drawRect(ramp);

  const auto unit = analysis::ShownUnit::of(field.unit, std::max(std::abs(range.low), std::abs(range.high)));
  painter.setFont(drawing::fontOf(2.6));
  painter.setPen(drawing::ink);
  for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    const double value = std::lerp(range.low, range.high, share);
    painter.drawText(QRectF(xOf(value), ramp.bottom() + 3 * millimetre, 0, 0),
                     Qt::AlignCenter | Qt::TextDontClip, QString::fromStdString(unit.text(value)));
  }
  pages.paragraph(
      faint("The bars show how many points have each value, on a logarithmic scale. The outermost include "
            "all beyond them."));
}

void addField(Pages& pages, const analysis::Findings& findings, const plugins::Field& field, const Site& site,
              const Clipping& clipping, Progress& progress) {
  const SiteScan* scan = site.find(field.scan);
  const bool canBeDrawn = field.values && scan != nullptr && scan->isOpen();
  pages.heading(field.title, (canBeDrawn ? 228 : 10) * millimetre);
  if (!canBeDrawn)
    return pages.paragraph(faint("There is no picture, since its scan is missing or has other points now."));
  drawing::Subject subject{.site = {site.world, {*scan}}, .clipping = clipping};
  SiteScan& alone = subject.site.scans.front();
  alone.record.visible = alone.placed.visible = true;
  alone.placed.colouring = analysis::colouringOf(findings, field, analysis::naturalRange(field));
  pages.drawing(subject, broadSideOf(subject.site.mainBounds().sizes()), 180 * millimetre, progress);
  addLegend(pages, field, *alone.placed.colouring);
  if (!field.withoutValue.empty()) pages.paragraph(faint("Grey: " + field.withoutValue));
}

}  // namespace

int saveResultReport(const analysis::KeptResult& kept, const analysis::Findings& findings, const Site& site,
                     const Clipping& clipping, const std::filesystem::path& file, Progress& progress) {
  drawing::checkPdfPath(file);
  const QDateTime time = QDateTime::fromSecsSinceEpoch(kept.created.time.time_since_epoch().count());
  Pages pages(file, kept.name,
              fmt::format("{} · {} · {}", findings.title, time.toString("yyyy-MM-dd HH:mm t").toStdString(),
                          kept.created.author));
  if (analysis::standingOf(kept, site) != analysis::Standing::Current)
    pages.paragraph({"A scan has been moved, replaced or removed since this was found.", 3.2, true});
  std::vector<analysis::TextBlock> blocks = analysis::reportBlocks(findings);
  blocks.front().heading = "Parameters";
  for (const analysis::TextBlock& block : blocks) {
    pages.heading(block.heading.empty() ? "Result" : block.heading, 15 * millimetre);
    pages.table(block.rows, block.namesColumns);
    progress.advance(0);
  }
  if (!findings.result.remarks.empty()) pages.heading("Method and remarks", 15 * millimetre);
  for (const std::string& remark : findings.result.remarks) {
    pages.paragraph({QString::fromStdString(remark)});
    pages.skip(1.5 * millimetre);
  }
  for (const plugins::Field& field : findings.result.fields)
    addField(pages, findings, field, site, clipping, progress);
  return pages.finish();
}

}  // namespace lucerna::app::report
