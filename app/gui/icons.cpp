#include "app/gui/icons.h"

#include <QColorDialog>
#include <QGuiApplication>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include "resources/resources.h"

namespace lucerna::app::gui {
namespace {

QPixmap drawn(int size, const std::function<void(QPainter&)>& draw) {
  QPixmap pixmap(size, size);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  draw(painter);
  return pixmap;
}

}  // namespace

QIcon icon(const std::string& name) {
  // The application keeps each, since Qt caches the sizes that it makes of an icon for as long as it has
  // room.
  const std::string key = "icon " + name;
  if (const QVariant kept = qApp->property(key.c_str()); kept.isValid()) return kept.value<QIcon>();

  const std::string_view text = resources::text("icons/" + name + ".svg");
  const QByteArray ink = QGuiApplication::palette().color(QPalette::Text).name().toLatin1();
  QSvgRenderer svg(QByteArrayView(text).toByteArray().replace("currentColor", ink));
  QIcon result;
  for (const int size : {20, 40, 96})
    result.addPixmap(drawn(size, [&](QPainter& painter) { svg.render(&painter); }));
  qApp->setProperty(key.c_str(), result);
  return result;
}

QIcon swatch(Colour colour) {
  return drawn(48, [&](QPainter& painter) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQt(colour));
    painter.drawEllipse(10, 10, 28, 28);
  });
}

std::optional<Colour> askForColour(QWidget& parent, Colour current) {
  const QColor colour = QColorDialog::getColor(toQt(current), &parent);
  if (!colour.isValid()) return {};
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  return Colour{byte(colour.red()), byte(colour.green()), byte(colour.blue())};
}

}  // namespace lucerna::app::gui
