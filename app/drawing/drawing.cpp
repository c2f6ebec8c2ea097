#include "app/drawing/drawing.h"

#include <QFileInfo>

#include "app/drawing/outline_files.h"
#include "app/drawing/sheet.h"
#include "app/picture.h"
#include "core/error.h"
#include "render/plan/finished_picture.h"
#include "render/still.h"

namespace lucerna::app::drawing {
namespace {

QString suffixOf(const std::filesystem::path& file) {
  return QFileInfo(file).suffix().toLower();
}

void saveBytes(std::span<const char> bytes, const std::filesystem::path& file) {
  PendingPath pending(file, PendingPath::IfExists::Replace);
  File(pending.path(), File::Mode::Create).write(0, std::as_bytes(bytes));
  pending.commit();
}

/// The size of a pixel, and the centre of the top left one.
void saveWorldFile(const render::PlanFrame& frame, const Layout& layout, std::filesystem::path file) {
  const std::string format = file.extension();
  file.replace_extension(std::string{format[1], format.back(), 'w'});
  const Eigen::Vector2d pixel = layout.unitsPerMetre * frame.pixelMetres;
  const Eigen::Vector2d corner = frame.toDrawing({0.5, 0.5}).cwiseProduct(layout.unitsPerMetre);
  saveBytes(fmt::format("{:.15g}\n0\n0\n{:.15g}\n{:.15g}\n{:.15g}\n", pixel.x(), -pixel.y(), corner.x(),
                        corner.y()),
            file);
}

/// The sheets that a layout takes, all turned one way.
struct Sheets {
  Sheets(const Layout& layout, const Request& request, QPageLayout::Orientation way) : orientation(way) {
    constexpr std::array ids{QPageSize::A4, QPageSize::A3,     QPageSize::A2,     QPageSize::A1,
                             QPageSize::A0, QPageSize::Letter, QPageSize::Tabloid};
    size = QPageSize(ids.at(std::ranges::find(paperNames, request.paper) - paperNames.begin()));
    const QRectF page({}, QPageLayout(size, way, {}).fullRect(QPageLayout::Millimeter).size() * millimetre);
    area = page.marginsRemoved(QMarginsF(15, 10, 10, 32) * millimetre).toRect();
    scale = request.scale.value_or(scaleToFit(layout, area.size()));
    covered = Eigen::Array2d(area.width(), area.height()) * pixelMetresAt(scale);
    counts = (layout.extent.sizes().array() / covered - 1e-9).ceil().max(1);
  }

  QPageLayout::Orientation orientation;
  QPageSize size;
  QRect area;
  double scale;
  Eigen::Array2d covered;  ///< Metres on each.
  Eigen::Array2d counts;   ///< Columns and rows.
};

void paintTitle(QPainter& painter, const QRect& area, const QString& title, const QStringList& lines) {
  const double width = area.width() - 98 * millimetre;
  QPointF at(area.left(), area.bottom() + 12 * millimetre);
  const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    const QRectF room(at, QSizeF(width, 12 * millimetre));
    QRectF used;
    painter.drawText(room, font.bold() ? 0 : Qt::TextWordWrap,
                     font.bold() ? QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, width) : text,
                     &used);
    at.ry() += used.height() + millimetre / 2;
  };
  at.ry() -= 4 * millimetre;
  write(title.simplified(), fontOf(4.2, true), ink);
  write(lines.join('\n'), fontOf(2.3), faintInk);
}

Saved saveSheets(const Subject& subject, const Layout& layout, const Request& request,
                 const std::filesystem::path& file, Progress& progress) {
  const Sheets sheets =
      std::min(Sheets(layout, request, QPageLayout::Landscape),
               Sheets(layout, request, QPageLayout::Portrait), [](const Sheets& a, const Sheets& b) {
                 return std::pair(a.counts.prod(), a.scale) < std::pair(b.counts.prod(), b.scale);
               });
  if (sheets.counts.prod() > mostSheets) {
    throw Error(
        "At 1:{} the drawing takes {:.0f} sheets of {}, and the limit is {}. Clip it, or choose larger "
        "paper. At 1:{} it fits on one.",
        sheets.scale, sheets.counts.prod(), request.paper, mostSheets,
        scaleToFit(layout, sheets.area.size()));
  }
  const auto columns = static_cast<int>(sheets.counts.x());
  const auto count = static_cast<int>(sheets.counts.prod());
  const std::string title = subject.name + " · " + layout.title;
  const std::string crs = cloud::crsName(subject.site.world.crs);
  Paper paper(file, sheets.size, sheets.orientation, title);
  for (int sheet = 0; sheet < count; ++sheet) {
    if (sheet > 0) paper.turnPage();
    const int row = sheet / columns;
    const Eigen::Array2d steps =
        (Eigen::Array2d(sheet % columns, row) - (sheets.counts - 1) / 2) * Eigen::Array2d(1, -1);
    paintDrawing(paper.painter(), sheets.area, subject, layout,
                 layout.extent.center() + (steps * sheets.covered).matrix(), sheets.scale, progress);
    paintScaleAndNorth(paper.painter(), sheets.area.bottomRight() + QPointF(0, 9 * millimetre), layout,
                       sheets.scale, subject.site.world);
    std::string facts = fmt::format("True to scale on {} at 100 %", request.paper);
    if (!crs.empty()) facts += " · " + crs;
    if (count > 1)
      facts +=
          fmt::format(" · Sheet {} of {}: row {}, column {}", sheet + 1, count, row + 1, sheet % columns + 1);
    QStringList lines{QString::fromStdString(layout.detail), QString::fromStdString(facts)};
    lines.removeAll(QString());
    paintTitle(paper.painter(), sheets.area, QString::fromStdString(title), lines);
  }
  paper.finish();
  return {{sheets.area.width(), sheets.area.height()}, sheets.scale, count};
}

render::PlanFrame frameFor(const Layout& layout, std::optional<double> pixelMetres, cloud::PixelSize size,
                           double marginPixels) {
  const Eigen::Array2d sizes = layout.extent.sizes();
  if (!pixelMetres)
    return layout.frame(layout.extent.center(),
                        std::max(1.04 * (sizes / Eigen::Array2d(size.width, size.height)).maxCoeff(), 1e-9),
                        size);
  const Eigen::Array2d pixels = (sizes / *pixelMetres).ceil() + 1 + 2 * marginPixels;
  return layout.frame(layout.extent.center(), *pixelMetres, checkedSize(pixels.x(), pixels.y()));
}

}  // namespace

bool isVectorFile(const std::filesystem::path& file) {
  return QStringList{"pdf", "svg", "dxf"}.contains(suffixOf(file));
}

void check(const Request& request, const std::filesystem::path& file) {
  if (request.scale && !(*request.scale >= 0.01 && *request.scale <= 1e8))
    throw Error("Cannot draw at 1:{}. Give a scale such as 20, for 1:20.", *request.scale);
  if (std::ranges::count(paperNames, request.paper) == 0)
    throw Error("There is no paper named '{}'. Choose one such as A3.", request.paper);
  if (!isVectorFile(file) || std::filesystem::is_directory(file)) return checkPicturePath(file);
  if (suffixOf(file) != "pdf" && std::holds_alternative<cloud::StandardView>(request.aim.at))
    throw Error(
        "Only a cut has outlines to save as '{}'. Give a section's line or a height, or save a PDF or a PNG.",
        file.string());
  if (suffixOf(file) == "pdf" && request.pixelMetres)
    throw Error("A PDF takes a scale, and no size of a pixel. Leave that out.");
}

Saved saveDrawing(const Subject& subject, const Request& request, const std::filesystem::path& file,
                  Progress& progress) {
  check(request, file);
  const bool isOutline = isVectorFile(file) && suffixOf(file) != "pdf";
  Aim aim = request.aim;
  if (isOutline) aim.beyondMetres = 0;
  const Layout layout(subject, aim, progress);
  if (suffixOf(file) == "pdf") return saveSheets(subject, layout, request, file, progress);

  std::optional<double> scale = request.scale;
  if (isOutline && !scale) scale = Sheets(layout, request, QPageLayout::Landscape).scale;
  std::optional<double> pixelMetres = request.pixelMetres;
  if (scale && !pixelMetres) pixelMetres = pixelMetresAt(*scale);
  const render::PlanFrame frame = frameFor(layout, pixelMetres, request.size, isOutline ? 5 * millimetre : 0);
  const render::NearestPoints points(frame, subject.site.placed(), subject.regions, progress);
  if (!isOutline) {
    QImage picture = render::finishedPicture(points, subject.light, progress);
    if (scale) {
      picture.setDotsPerMeterX(qRound(*scale / frame.pixelMetres));
      picture.setDotsPerMeterY(picture.dotsPerMeterX());
    }
    saveImage(picture, file);
    saveWorldFile(frame, layout, file);
    return {frame.size, scale};
  }
  const std::vector<render::Outline> outlines =
      render::outlinesOf(points, layout.cutDepthMetres.value_or(0), progress);
  const std::vector<Label> labels = layout.labelsOf(subject);
  const QByteArray bytes = suffixOf(file) == "svg"
                               ? svgOf(outlines, labels, frame, scale.value_or(1))
                               : dxfOf(outlines, labels, layout, subject.site.world, scale.value_or(1));
  saveBytes({bytes.constData(), static_cast<std::size_t>(bytes.size())}, file);
  return {frame.size, scale, 0, outlines.size()};
}

void saveView(const Subject& subject, const cloud::Camera& camera, cloud::PixelSize size,
              const cuda::Device& device, const std::filesystem::path& file, Progress& progress) {
  subject.requirePoints();
  render::PointScene points(device, render::PointPool::defaultBytes(device), render::deviceStorage(device));
  points.setScans(subject.site.placed());
  for (const render::Highlight& region : subject.regions)
    points.highlights().set(AnnotationId::random(), region);
  saveImage(
      render::still(points, camera, size, {.rakingLight = subject.light}, progress, subject.clipping.kept()),
      file);
}

}  // namespace lucerna::app::drawing
