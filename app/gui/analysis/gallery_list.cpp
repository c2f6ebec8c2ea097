#include "app/gui/analysis/gallery_list.h"

#include <QKeyEvent>

#include "app/gui/analysis/plain_label.h"

namespace lucerna::app::gui {
namespace {

constexpr std::size_t maxTiles = 500;
constexpr int tileWidth = 88;

QIcon thumbnailIcon(const std::vector<std::uint8_t>& greys, const QColor& tint, const QColor& background) {
  constexpr int side = plugins::Gallery::pictureSide;
  QImage image(side, side, QImage::Format_RGB32);
  image.fill(background);
  for (int pixel = 0; pixel < std::ssize(greys); ++pixel) {
    const auto mixed = [&](int from, int to) { return from + (to - from) * greys[pixel] / 255; };
    image.setPixel(pixel % side, pixel / side,
                   qRgb(mixed(background.red(), tint.red()), mixed(background.green(), tint.green()),
                        mixed(background.blue(), tint.blue())));
  }
  QIcon icon(QPixmap::fromImage(image));
  icon.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
  return icon;
}

}  // namespace

GalleryList::GalleryList(Workspace& workspace, const Results& results) : workspace_(workspace) {
  setObjectName("gallery");
  setAccessibleName(tr("Similar shapes"));
  setViewMode(QListView::IconMode);
  setMovement(QListView::Static);
  setResizeMode(QListView::Adjust);
  setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setIconSize({tileWidth - 8, tileWidth - 8});
  setGridSize({tileWidth, tileWidth + 2 * fontMetrics().lineSpacing() + 2});
  hide();
  connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* tile) { visit(*tile); });
  connect(&results, &Results::changed, this, [this, &results] {
    const Findings* findings = results.findings().get();
    present(findings != nullptr && findings->result.gallery ? &*findings->result.gallery : nullptr);
  });
}

void GalleryList::keyPressEvent(QKeyEvent* event) {
  const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  if (enters && currentItem() != nullptr) return visit(*currentItem());
  QListWidget::keyPressEvent(event);
}

void GalleryList::present(const plugins::Gallery* gallery) {
  clear();
  setVisible(gallery != nullptr);
  if (gallery == nullptr) return;
  add(gallery->query, tr("Looked for"), palette().color(QPalette::Link));
  for (const plugins::Gallery::Item& shape :
       std::span(gallery->items).first(std::min(gallery->items.size(), maxTiles)))
    add(shape, QString("#%1  ·  %L2").arg(count()).arg(shape.distance, 0, 'f', 1), QColor(245, 240, 230));
}

void GalleryList::add(const plugins::Gallery::Item& shape, const QString& caption, const QColor& tint) {
  const QString name = QString::fromStdString(shape.name).simplified();
  const QString shortName = shape.path.empty() ? name : name.section('/', -1);
  auto* tile = new QListWidgetItem(
      thumbnailIcon(shape.picture, tint, palette().color(QPalette::Base).darker(130)),
      fontMetrics().elidedText(shortName, Qt::ElideMiddle, tileWidth - 8) + '\n' + caption, this);
  tile->setSizeHint(gridSize());
  tile->setToolTip(plainTip(shape.path.empty() ? shape.name : shape.path));
  tile->setData(Qt::AccessibleTextRole, name + ", " + caption);
  tile->setData(Qt::UserRole, QString::fromStdString(shape.id));
}

void GalleryList::visit(const QListWidgetItem& tile) {
  const std::string id = tile.data(Qt::UserRole).toString().toStdString();
  if (id.empty()) return;
  workspace_.banner.attempt([&] {
    Document& document = workspace_.document;
    if (const Annotation* note = document.find(AnnotationId::parse(id))) {
      document.choose(note->id);
    } else if (const ProjectMesh* mesh = document.notes().meshes.find(MeshId::parse(id))) {
      document.choose(mesh->id);
    } else if (const SiteScan* scan = document.site().find(ScanId::parse(id))) {
      document.choose(scan->record.id);
    } else {
      throw Error("That shape is no longer in the project. Run the tool again.");
    }
    workspace_.action("visit")->trigger();
    Workspace::reveal(*this);  // Choosing has brought the details to the front.
  });
}

}  // namespace lucerna::app::gui
