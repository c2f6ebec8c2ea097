#include "app/gui/notes/explorer.h"

#include <QContextMenuEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "app/gui/notes/group_actions.h"

namespace lucerna::app::gui {

Explorer::Explorer(Workspace& workspace) : workspace_(workspace), rows_(new ExplorerModel(workspace, this)) {
  setObjectName("explorer");
  setAccessibleName(tr("Scans and annotations"));
  // Before the view's own connections, which would select a removed row's neighbour.
  connect(rows_, &ExplorerModel::rowsAboutToBeRemoved, this, [this] { ours_ = true; });
  connect(rows_, &ExplorerModel::modelAboutToBeReset, this,
          [this] { scrolled_ = verticalScrollBar()->value(); });
  setModel(rows_);
  connect(rows_, &ExplorerModel::rowsRemoved, this, [this] { ours_ = false; });
  connect(rows_, &ExplorerModel::modelReset, this, &Explorer::restoreAfterReset);
  setHeaderHidden(true);
  setUniformRowHeights(true);
  setIndentation(12);
  setIconSize({20, 20});
  setFrameShape(QFrame::NoFrame);
  setSelectionMode(ExtendedSelection);
  setDragDropMode(DragDrop);
  setDefaultDropAction(Qt::MoveAction);
  setExpandsOnDoubleClick(false);

  connect(&workspace.document, &Document::chosenChanged, this, &Explorer::showChoice);
  connect(&workspace.document.media(), &Media::loaded, viewport(), [this](const ContentHash& hash) {
    if (workspace_.document.notes().hasIcon(hash)) viewport()->update();
  });
  connect(this, &QTreeView::activated, workspace.action("visit"), &QAction::trigger);
  connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
    if (const auto choice = rows_->choiceAt(index); choice != Document::Choice()) collapsed_.insert(choice);
  });
  connect(this, &QTreeView::expanded, this,
          [this](const QModelIndex& index) { collapsed_.erase(rows_->choiceAt(index)); });
  restoreAfterReset();
}

void Explorer::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
  QTreeView::selectionChanged(selected, deselected);
  if (ours_) return;
  Document::Choice other;
  std::set<AnnotationId> annotations;
  for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
    other = rows_->choiceAt(index);
    if (const auto* id = std::get_if<AnnotationId>(&other)) annotations.insert(*id);
  }
  const QScopedValueRollback ours(ours_, true);
  workspace_.document.choose(annotations.empty() ? other : Document::Choice(annotations));
  if (rows_->showsHits() && annotations.size() == 1) workspace_.action("visit")->trigger();
}

void Explorer::contextMenuEvent(QContextMenuEvent* event) {
  showMenuOfChosen(workspace_, event->globalPos());
}

void Explorer::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Space) return event->ignore();
  QTreeView::keyPressEvent(event);
}

void Explorer::showChoice() {
  if (ours_) return;
  const QScopedValueRollback ours(ours_, true);
  const QModelIndexList rows = rows_->chosenRows();
  QItemSelection selection;
  for (qsizetype first = 0, last = 0; first < rows.size(); first = ++last) {
    while (last + 1 < rows.size() && rows[last + 1] == rows[last].siblingAtRow(rows[last].row() + 1)) ++last;
    selection.select(rows[first], rows[last]);
  }
  if (!rows.contains(currentIndex()))
    selectionModel()->setCurrentIndex(rows.value(0), QItemSelectionModel::NoUpdate);
  selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void Explorer::restoreAfterReset() {
  for (int section = 0; section < rows_->rowCount({}); ++section) {
    const QModelIndex heading = rows_->index(section, 0, {});
    if (!collapsed_.contains(rows_->choiceAt(heading))) expand(heading);
  }
  const bool scrolls = hasAutoScroll();
  setAutoScroll(false);
  const QScopedValueRollback ours(ours_, false);
  showChoice();
  setAutoScroll(scrolls);
  if (scrolled_ == 0) return;
  executeDelayedItemsLayout();
  verticalScrollBar()->setValue(scrolled_);
}

}  // namespace lucerna::app::gui
