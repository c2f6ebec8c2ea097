#include "app/gui/explorer.h"

#include <QScopedValueRollback>

#include "app/gui/icons.h"

namespace lucerna::app::gui {
namespace {

struct Item final : QTreeWidgetItem {
  Item(QTreeWidgetItem* heading, Document::Choice stands)
      : QTreeWidgetItem(heading, UserType), choice(stands) {}

  void show(const std::string& name, bool visible, const QIcon& picture) {
    setText(0, QString::fromStdString(name));
    setCheckState(0, visible ? Qt::Checked : Qt::Unchecked);
    setIcon(0, picture);
  }

  Document::Choice choice;
};

Document::Choice choiceOf(const QTreeWidgetItem* item) {
  return item != nullptr && item->type() == QTreeWidgetItem::UserType ? static_cast<const Item*>(item)->choice
                                                                      : Document::Choice();
}

QTreeWidgetItem* addHeading(QTreeWidget* tree, const QString& text) {
  auto* heading = new QTreeWidgetItem(tree, {text});
  QFont font = tree->font();
  font.setBold(true);
  heading->setFont(0, font);
  heading->setFlags(Qt::ItemIsEnabled);
  heading->setExpanded(true);
  return heading;
}

}  // namespace

Explorer::Explorer(Workspace& workspace)
    : workspace_(workspace),
      document_(workspace.document),
      scans_(addHeading(this, tr("Scans"))),
      annotations_(addHeading(this, tr("Annotations"))) {
  setObjectName("explorer");
  setHeaderHidden(true);
  setUniformRowHeights(true);
  setIndentation(12);
  setFrameShape(QFrame::NoFrame);
  connect(&document_, &Document::siteChanged, this, &Explorer::listScans);
  connect(&document_, &Document::annotationsReplaced, this, &Explorer::listAnnotations);
  connect(&document_, &Document::annotationChanged, this, &Explorer::listAnnotation);
  connect(&document_, &Document::chosenChanged, this, &Explorer::showChoice);
  connect(this, &QTreeWidget::itemChanged, this, &Explorer::applyCheck);
  connect(this, &QTreeWidget::itemActivated, this, &Explorer::visitRequested);
  connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
    if (!listing_) document_.choose(choiceOf(selectedItems().value(0)));
  });
}

void Explorer::listScans() {
  const QScopedValueRollback ours(listing_, true);
  const std::vector<SiteScan>& scans = document_.site().scans;
  while (scans_->childCount() > std::ssize(scans)) delete scans_->child(0);
  for (int row = 0; row < std::ssize(scans); ++row) {
    const db::ProjectScan& scan = scans[row].record;
    Item* item = row < scans_->childCount() ? static_cast<Item*>(scans_->child(row)) : new Item(scans_, {});
    item->choice = scan.id;
    item->show(scan.name, scan.visible, icon(scans[row].isOpen() ? "scan" : "close"));
  }
  showChoice();
}

void Explorer::listAnnotations() {
  const QScopedValueRollback ours(listing_, true);
  qDeleteAll(annotations_->takeChildren());
  itemOf_.clear();
  for (const Annotation& annotation : document_.annotations()) listAnnotation(annotation.id);
}

void Explorer::listAnnotation(AnnotationId id) {
  const QScopedValueRollback ours(listing_, true);
  QTreeWidgetItem*& item = itemOf_[id];
  const Annotation* annotation = document_.find(id);
  if (annotation == nullptr) {
    delete item;
    itemOf_.erase(id);
    return;
  }
  if (item == nullptr) item = new Item(annotations_, id);
  static_cast<Item*>(item)->show(annotation->title, annotation->visible, swatch(annotation->colour));
  if (annotation == document_.chosen()) showChoice();
}

void Explorer::showChoice() {
  const QScopedValueRollback ours(listing_, true);
  QTreeWidgetItem* item = nullptr;
  if (const SiteScan* scan = document_.chosenScan()) {
    item = scans_->child(static_cast<int>(scan - document_.site().scans.data()));
  } else if (const Annotation* annotation = document_.chosen();
             annotation != nullptr && itemOf_.contains(annotation->id)) {
    item = itemOf_.at(annotation->id);
  }
  setCurrentItem(item);
}

void Explorer::applyCheck(const QTreeWidgetItem* item) {
  if (listing_) return;
  const bool visible = item->checkState(0) == Qt::Checked;
  const auto apply = [&](auto changed) {
    changed.visible = visible;
    workspace_.edits.save(changed, visible ? tr("Show") : tr("Hide"));
  };
  const Document::Choice choice = choiceOf(item);
  if (const auto* id = std::get_if<AnnotationId>(&choice)) apply(*document_.find(*id));
  if (const auto* id = std::get_if<ScanId>(&choice)) apply(document_.site().find(*id)->record);
}

}  // namespace lucerna::app::gui
