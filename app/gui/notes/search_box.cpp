#include "app/gui/notes/search_box.h"

#include <QKeyEvent>

#include "app/gui/icons.h"

namespace lucerna::app::gui {

SearchBox::SearchBox(Workspace& workspace, Explorer& explorer)
    : document_(workspace.document), explorer_(explorer) {
  setObjectName("search");
  setAccessibleName(tr("Search"));
  setPlaceholderText(tr("Search notes and PDFs"));
  setClearButtonEnabled(true);
  setMaxLength(200);
  addAction(icon("find"), LeadingPosition);
  connect(this, &QLineEdit::textChanged, this, &SearchBox::search);
  connect(&document_, &Document::opened, this, &QLineEdit::clear);
  connect(&document_, &Document::annotationsChanged, this, &SearchBox::search);
  connect(&document_, &Document::notesReplaced, this, &SearchBox::search);
  workspace.needsProject(
      workspace.addAction(workspace.editMenu, "find", tr("&Find"), QKeySequence::Find, [this] {
        Workspace::reveal(*this);
        selectAll();
      }));
}

bool SearchBox::event(QEvent* event) {
  const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
  const int key = isKey && !text().isEmpty() ? static_cast<QKeyEvent*>(event)->key() : 0;
  if (key != Qt::Key_Escape && key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)
    return QLineEdit::event(event);
  event->accept();
  if (event->type() == QEvent::ShortcutOverride) return true;
  if (key == Qt::Key_Escape) {
    clear();
  } else {
    chooseFirstHit();
  }
  return true;
}

void SearchBox::search() {
  constexpr std::size_t maxHits = 200;
  const std::uint64_t question = ++asked_;
  if (text().trimmed().isEmpty() || !document_.isOpen()) {
    answered_ = question;
    choosesOnAnswer_ = false;
    return explorer_.rows().showHits({});
  }
  document_.search(text().toStdString(), maxHits + 1, [this, question](std::vector<AnnotationId> hits) {
    if (question < answered_) return;
    answered_ = question;
    const bool thereAreMore = hits.size() > maxHits;
    if (thereAreMore) hits.pop_back();
    explorer_.rows().showHits(std::move(hits), thereAreMore);
    if (choosesOnAnswer_) chooseFirstHit();
  });
}

void SearchBox::chooseFirstHit() {
  choosesOnAnswer_ = answered_ != asked_;
  const ExplorerModel& rows = explorer_.rows();
  const QModelIndex first = rows.index(0, 0, rows.index(0, 0, {}));
  if (choosesOnAnswer_ || !rows.showsHits() || !first.isValid()) return;
  explorer_.clearSelection();
  explorer_.setCurrentIndex(first);
  explorer_.setFocus();
}

}  // namespace lucerna::app::gui
