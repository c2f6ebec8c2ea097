#pragma once

#include <QListView>

#include "app/gui/attachments/attachment_model.h"

namespace lucerna::app::gui {

/// An annotation's attachments as thumbnails or a list. It changes nothing, so any window can embed it.
class AttachmentList final : public QListView {
public:
  AttachmentList();

  /// `note` may be null. What was selected stays so.
  void present(const annotations::Annotation* note, std::shared_ptr<annotations::Blobs> blobs,
               AttachmentModel::Order order, AttachmentModel::Look look);
  [[nodiscard]] std::vector<annotations::Attachment> selection() const;
  [[nodiscard]] const annotations::Attachment& at(const QModelIndex& index) const {
    return model_.rows().at(index.row());
  }
  /// For when there are none.
  void setHint(const QString& hint) { hint_ = hint; }

private:
  [[nodiscard]] QSize sizeHint() const override { return {260, 170}; }
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

  AttachmentModel model_;
  QString hint_;
};

}  // namespace lucerna::app::gui
