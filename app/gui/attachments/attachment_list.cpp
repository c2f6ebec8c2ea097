#include "app/gui/attachments/attachment_list.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lucerna::app::gui {
namespace {

/// Sizes an item without asking for its icon, which would load every thumbnail.
class EvenItems final : public QStyledItemDelegate {
public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                               const QModelIndex& /*index*/) const override {
    const int line = option.fontMetrics.height() + 8;
    return option.decorationPosition == QStyleOptionViewItem::Top
               ? AttachmentModel::thumbnailSize + QSize(8, line)
               : QSize(1, line);
  }
};

}  // namespace

AttachmentList::AttachmentList() {
  setObjectName("attachments");
  setModel(&model_);
  setItemDelegate(new EvenItems(this));
  setSelectionMode(ExtendedSelection);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setUniformItemSizes(true);
}

void AttachmentList::present(const annotations::Annotation* note, std::shared_ptr<annotations::Blobs> blobs,
                             AttachmentModel::Order order, AttachmentModel::Look look) {
  const bool hasTiles = look == AttachmentModel::Look::Thumbnails;
  setViewMode(hasTiles ? IconMode : ListMode);
  setMovement(Static);
  setResizeMode(Adjust);
  setSpacing(hasTiles ? 1 : 0);
  setIconSize(hasTiles ? AttachmentModel::thumbnailSize : QSize(16, 16));
  const std::vector<annotations::Attachment> before = selection();
  model_.show(note, std::move(blobs), order, look);
  for (int row = 0; row < model_.rowCount({}); ++row) {
    if (std::ranges::count(before, model_.rows()[row].id, &annotations::Attachment::id) > 0)
      selectionModel()->setCurrentIndex(model_.index(row), QItemSelectionModel::Select);
  }
}

std::vector<annotations::Attachment> AttachmentList::selection() const {
  std::vector<annotations::Attachment> selected;
  for (const QModelIndex& index : selectedIndexes()) selected.push_back(at(index));
  return selected;
}

bool AttachmentList::event(QEvent* event) {
  // Here Delete is meant for an attachment, and not for the window's action on the whole annotation.
  if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
    const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
    for (QAction* action : actions()) {
      if (action->shortcut() != keys) continue;
      event->accept();
      if (event->type() == QEvent::KeyPress && action->isEnabled()) action->trigger();
      return true;
    }
  }
  return QListView::event(event);
}

void AttachmentList::paintEvent(QPaintEvent* event) {
  QListView::paintEvent(event);
  if (!model_.rows().empty()) return;
  QPainter painter(viewport());
  painter.setPen(palette().color(QPalette::PlaceholderText));
  painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, hint_);
}

}  // namespace lucerna::app::gui
