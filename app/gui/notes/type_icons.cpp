#include "app/gui/notes/type_icons.h"

#include <QPainter>
#include <QPixmapCache>

#include "app/gui/icons.h"
#include "render/labels/built_in_icons.h"
#include "render/labels/icon_image.h"

namespace lucerna::app::gui {

std::shared_ptr<const render::IconMesh> meshOfType(Document& document, const std::string& type) {
  if (type.empty()) return nullptr;
  const annotations::Type* chosen = document.notes().typeNamed(type);
  if (chosen != nullptr && chosen->mesh) return document.media().icon(*chosen->mesh);
  return render::builtInIcon(chosen != nullptr ? chosen->icon : type);
}

QIcon meshIcon(const render::IconMesh* mesh, Colour colour) {
  if (mesh == nullptr) return swatch(colour);
  const QString key = toQt(colour).name() + QString::fromStdString(mesh->name);
  QPixmap pixmap;
  if (QPixmapCache::find(key, &pixmap)) return pixmap;

  const QImage grey = iconImage(*mesh, 48);
  QImage tinted = grey;
  {
    QPainter painter(&tinted);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(tinted.rect(), toQt(colour));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, grey);
  }
  pixmap = QPixmap::fromImage(tinted);
  QPixmapCache::insert(key, pixmap);
  return pixmap;
}

}  // namespace lucerna::app::gui
