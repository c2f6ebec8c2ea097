#include "app/demo/exhibits.h"

#include <QPainter>
#include <QPainterPath>

#include "app/attach.h"
#include "app/demo/plain_pdf.h"
#include "app/picture.h"
#include "cloud/demo/motifs.h"
#include "core/temporary_folder.h"

namespace lucerna::app {
namespace {

using cloud::demo::Motif;

constexpr QColor drawingInk(58, 44, 36);

/// The motif as it was when fresh, from the formulas that colour the scan.
QImage reconstruction(Motif motif, const cloud::demo::Flat& halfSize) {
  using namespace cloud::demo;
  const float pixelsPerMetre = std::sqrt(150'000 / halfSize.prod());
  const Eigen::Vector2i size = (2 * pixelsPerMetre * halfSize).cast<int>();
  QImage image(size.x(), size.y(), QImage::Format_RGB32);
  Dice dice(1);
  for (int y = 0; y < size.y(); ++y) {
    for (int x = 0; x < size.x(); ++x) {
      const Flat place = Eigen::Vector2i(x, size.y() - y).cast<float>() / pixelsPerMetre - halfSize;
      const Lanes colour = paint(motif, place, halfSize, rgb(0xefe4cc)) * dice.between(243, 255);
      const Eigen::Array4i bytes = colour.min(255).cast<int>();
      image.setPixel(x, y, qRgb(bytes.x(), bytes.y(), bytes.z()));
    }
  }
  return image;
}

/// `window` is what the sheet shows, in metres with y up. It gets a scale bar of five parts.
QImage drawing(const QRectF& window, double barMetres, const std::function<void(QPainter&)>& draw) {
  const QSizeF size = window.size().scaled(1000, 1000, Qt::KeepAspectRatio);
  QImage image(size.toSize(), QImage::Format_RGB32);
  image.fill(QColor(246, 241, 229));
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  const double scale = size.width() / window.width();
  painter.scale(scale, -scale);
  painter.translate(-window.left(), -window.bottom());
  painter.setPen(QPen(drawingInk, 2.5 / scale));
  for (int part = 0; part < 5; ++part) {
    painter.setBrush(part % 2 == 0 ? drawingInk : QColor(Qt::white));
    painter.drawRect(QRectF(window.left() + 40 / scale + part * barMetres / 5, window.top() + 30 / scale,
                            barMetres / 5, 12 / scale));
  }
  draw(painter);
  return image;
}

/// The outside on the right and the section on the left, as pottery is published.
void drawAmphora(QPainter& painter) {
  QPainterPath half({0, 0});
  half.lineTo(0.05, 0);
  half.cubicTo(0.07, 0.12, 0.21, 0.26, 0.21, 0.48);
  half.cubicTo(0.21, 0.68, 0.06, 0.68, 0.058, 0.76);
  half.lineTo(0.055, 0.88);
  half.quadTo(0.095, 0.9, 0.085, 0.925);
  half.lineTo(0, 0.925);
  painter.setBrush(QColor(196, 116, 74));
  painter.drawPath(half);
  painter.save();
  painter.setClipPath(half);
  for (int rib = 0; rib < 6; ++rib) painter.drawLine(QLineF(0, 0.44 + 0.03 * rib, 0.3, 0.44 + 0.03 * rib));
  painter.restore();
  painter.drawLine(QLineF(0, 0, 0, 0.925));
  painter.scale(-1, 1);
  painter.strokePath(half, QPen(drawingInk, 0.012, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
}

void drawSection(QPainter& painter) {
  constexpr std::array<std::pair<double, QRgb>, 5> layers{
      {{1.1, 0xb79f7c}, {0.9, 0xd9cbb0}, {0.68, 0x3b3430}, {0.55, 0xb4623c}, {0.32, 0x8f7b5c}}};
  cloud::demo::Dice dice(2);
  for (const auto& [top, colour] : layers) {
    const double phase = dice.between(0, 6);
    QPolygonF outline;
    outline << QPointF(2, 0) << QPointF(0, 0);
    for (int step = 0; step <= 50; ++step)
      outline << QPointF(step * 0.04, top + 0.03 * std::sin(phase + step * 0.2) + dice.between(0, 0.008F));
    painter.setBrush(QColor(colour));
    painter.drawPolygon(outline);
    painter.setBrush(QColor(colour).lighter(135));
    for (int stone = 0; stone < 14; ++stone) {
      const QPointF centre{dice.between(0.05F, 1.95F), top - dice.between(0.06F, 0.2F)};
      painter.drawEllipse(centre, dice.between(0.012F, 0.035F), 0.012);
    }
  }
}

QImage sitePlan(const cloud::demo::Plan& plan) {
  const Vector origin = plan.chambers.front().centre;
  const auto flat = [&](const Vector& world) {
    return QPointF(world.x() - origin.x(), world.y() - origin.y());
  };
  const auto fill = [&](const Vector& world) {
    return world.z() < origin.z() - 1 ? QColor(150, 172, 190) : QColor(214, 180, 128);
  };
  return drawing({-15, -23, 42, 46}, 10, [&](QPainter& painter) {
    for (const double outline : {0.3, 0.0}) {
      for (const auto& [from, to] : plan.edges) {
        painter.setPen(QPen(outline > 0 ? drawingInk : fill(plan.waypoints[to]), 1.4 + outline));
        painter.drawLine(flat(plan.waypoints[from]), flat(plan.waypoints[to]));
      }
      for (const cloud::demo::Chamber& chamber : plan.chambers) {
        painter.setPen(QPen(outline > 0 ? drawingInk : fill(chamber.centre), chamber.widthMetres + outline));
        painter.drawPoint(flat(chamber.centre));
      }
    }
    painter.setPen(QPen(drawingInk, 0.5, Qt::SolidLine, Qt::RoundCap));
    for (const cloud::demo::Feature& feature : plan.features) {
      if (feature.kind == cloud::demo::FeatureKind::Column) painter.drawPoint(flat(feature.centre));
    }
  });
}

std::string sampleReport() {
  const std::string warning = "This report is fictional. It was generated for Lucerna's demo.";
  return plainPdf(
      {{"Samples from the hall",
        {warning, "", "Three samples were taken from the burnt layer SU 104 and sieved to 0.5 mm.",
         "The residue is mostly charcoal, with a little burnt bone and lamp soot.", "",
         "The pieces are small and sharp-edged, so the fire burned where they lay.",
         "It was probably lit for a meal in memory of the dead."}},
       {"Woods and dates",
        {warning, "", "S 1: olive, 41 pieces, twigs of two to five years",
         "S 2: holm oak, 17 pieces, split wood", "S 3: vine, 9 pieces, prunings", "",
         "The olive charcoal is short-lived wood, and so suits dating best.",
         "It points to the middle of the fourth century, as the amphorae do."}}});
}

}  // namespace

annotations::Attachment makeExhibit(Exhibit exhibit, const cloud::demo::Plan& plan,
                                    annotations::Blobs& blobs) {
  const TemporaryFolder folder(std::filesystem::temp_directory_path());
  const auto attached = [&](const std::string& name, const char* category) {
    Progress progress;
    annotations::Attachment attachment = attachFile(blobs, folder.path() / name, progress);
    attachment.category = category;
    attachment.description = "Fictional: generated for the demo.";
    return attachment;
  };
  const auto picture = [&](const QImage& image, const std::string& name, const char* category) {
    saveImage(image, folder.path() / name);
    return attached(name, category);
  };
  const auto restored = [&](Motif motif, const std::string& title,
                            const cloud::demo::Flat& halfSize = {0.95F, 0.58F}) {
    return picture(reconstruction(motif, halfSize), title + ".jpg", "Reconstruction");
  };
  switch (exhibit) {
    case Exhibit::Peacocks: return restored(Motif::Peacocks, "Peacocks");
    case Exhibit::Fishes: return restored(Motif::Fishes, "Fishes");
    case Exhibit::Orant: return restored(Motif::Orant, "Orant");
    case Exhibit::Vine: return restored(Motif::Vine, "Vine");
    case Exhibit::Rosette: return restored(Motif::Rosette, "Rosette", {1.2F, 1.2F});
    case Exhibit::Epitaph: return restored(Motif::Epitaph, "In pace", {0.75F, 0.2F});
    case Exhibit::Amphora:
      return picture(drawing({-0.4, -0.12, 0.8, 1.12}, 0.25, drawAmphora), "Profile.png", "Drawing");
    case Exhibit::Section:
      return picture(drawing({-0.1, -0.2, 2.2, 1.45}, 0.5, drawSection), "Section.png", "Drawing");
    case Exhibit::SitePlan: return picture(sitePlan(plan), "Plan.png", "Drawing");
    case Exhibit::Report: break;
  }
  const std::string report = sampleReport();
  File(folder.path() / "Sample report.pdf", File::Mode::Create).write(0, std::as_bytes(std::span(report)));
  return attached("Sample report.pdf", "Report");
}

}  // namespace lucerna::app
