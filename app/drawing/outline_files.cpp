#include "app/drawing/outline_files.h"

#include <QXmlStreamWriter>
#include <sstream>

#include "app/measuring/dxf.h"

namespace lucerna::app::drawing {

QByteArray svgOf(std::span<const render::Outline> outlines, std::span<const Label> labels,
                 const render::PlanFrame& frame, double scale) {
  const double millimetresPerPixel = frame.pixelMetres * 1000 / scale;
  const auto length = [&](double pixels) { return QString::number(pixels * millimetresPerPixel, 'f', 3); };
  QByteArray svg;
  QXmlStreamWriter xml(&svg);
  const auto start = [&](const char* name,
                         std::initializer_list<std::pair<const char*, QString>> attributes) {
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes) xml.writeAttribute(key, value);
  };
  xml.setAutoFormatting(true);
  xml.writeStartDocument();
  const QString width = length(frame.size.width);
  const QString height = length(frame.size.height);
  start("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                {"width", width + "mm"},
                {"height", height + "mm"},
                {"viewBox", "0 0 " + width + ' ' + height}});
  xml.writeTextElement("title", "1:" + QString::number(scale, 'g', 10));
  start("g", {{"id", "outlines"},
              {"fill", "none"},
              {"stroke", "black"},
              {"stroke-width", "0.3"},
              {"stroke-linejoin", "round"}});
  for (const render::Outline& outline : outlines) {
    QStringList corners;
    for (const Eigen::Vector2d& corner : outline)
      corners << length(frame.toPixel(corner).x()) + ',' + length(frame.toPixel(corner).y());
    start("polyline", {{"points", corners.join(' ')}});
    xml.writeEndElement();
  }
  xml.writeEndElement();
  start("g", {{"id", "labels"}, {"font-family", "sans-serif"}, {"font-size", "2.5"}});
  for (const Label& label : labels) {
    const cloud::Pixel at = frame.toPixel(label.place.head<2>());
    start("text", {{"x", length(at.x())}, {"y", length(at.y())}});
    xml.writeCharacters(QString::fromStdString(label.text).simplified());
    xml.writeEndElement();
  }
  xml.writeEndDocument();
  return svg;
}

QByteArray dxfOf(std::span<const render::Outline> outlines, std::span<const Label> labels,
                 const Layout& layout, const World& world, double scale) {
  const double height =
      layout.isLevel() ? layout.sceneToDrawing.translation().z() / world.metresPerUnit.z() : 0;
  const auto inUnits = [&](const Eigen::Vector2d& place) {
    return Vector(place.x() * layout.unitsPerMetre.x(), place.y() * layout.unitsPerMetre.y(), height);
  };
  std::ostringstream text;
  DxfWriter dxf(text);
  for (const render::Outline& outline : outlines) {
    const bool isClosed = outline.size() > 3 && outline.front() == outline.back();
    std::vector<Vector> corners(outline.size() - (isClosed ? 1 : 0));
    std::ranges::transform(std::span(outline).first(corners.size()), corners.begin(), inUnits);
    dxf.polyline("OUTLINES", corners, isClosed);
  }
  for (const Label& label : labels)
    dxf.text("LABELS", inUnits(label.place.head<2>()), 0.0025 * scale * layout.unitsPerMetre.y(), label.text);
  dxf.finish();
  return QByteArray::fromStdString(text.str());
}

}  // namespace lucerna::app::drawing
