#pragma once

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>
#include <deque>

#include "annotations/annotation.h"
#include "annotations/blobs.h"
#include "app/gui/attachments/loader.h"

namespace lucerna::app::gui {

/// An annotation's attachments in some order. A thumbnail is made when a view first asks for it.
class AttachmentModel final : public QAbstractListModel {
public:
  enum class Order { Added, Title, Category, Kind, Size };
  enum class Look { Thumbnails, List };
  static constexpr QSize thumbnailSize{76, 58};

  AttachmentModel();

  /// `note` may be null.
  void show(const annotations::Annotation* note, std::shared_ptr<annotations::Blobs> blobs, Order order,
            Look look);
  [[nodiscard]] const std::vector<annotations::Attachment>& rows() const { return rows_; }

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
  [[nodiscard]] QIcon iconOf(const annotations::Attachment& attachment) const;
  void loadNext() const;

  std::vector<annotations::Attachment> rows_;
  std::optional<annotations::AttachmentId> billboard_;
  std::shared_ptr<annotations::Blobs> blobs_;
  Look look_ = Look::Thumbnails;
  mutable QCache<QString, QIcon> icons_;  ///< By the hash of a file, or the name of a symbol.
  mutable std::deque<annotations::Attachment> wanted_;
  mutable Loader loader_;
};

}  // namespace lucerna::app::gui
