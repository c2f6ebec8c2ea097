#include "app/gui/attachments/attachment_model.h"

#include <QCollator>
#include <QPainter>

#include "app/attached_picture.h"
#include "app/gui/icons.h"
#include "app/pdf.h"
#include "core/error.h"

namespace lucerna::app::gui {
namespace {

using annotations::Attachment;

/// A thumbnail needs its whole file in memory for a moment, so a larger one gets a symbol.
constexpr std::uint64_t maxThumbnailedBytes = 32 << 20;
constexpr int keptThumbnails = 300;
constexpr QSize thumbnailPixels = AttachmentModel::thumbnailSize * 2;

/// In the middle of a tile, so that all have one size.
QIcon tileOf(const QImage& picture) {
  QPixmap tile(thumbnailPixels);
  tile.fill(Qt::transparent);
  QPainter painter(&tile);
  QRect place = picture.rect();
  place.moveCenter(tile.rect().center());
  painter.drawImage(place, picture);
  painter.end();
  QIcon result(tile);
  result.addPixmap(tile, QIcon::Selected);
  return result;
}

/// Null for a file that cannot be shown. Opening it says why.
QImage thumbnailOf(annotations::Blobs& blobs, const Attachment& attachment) try {
  const int side = 2 * thumbnailPixels.width();
  const QImage picture = attachment.isPdf() ? Pdf::ofBytes(blobs.read(*attachment.file)).picture(0, side)
                                            : readPicture(blobs, *attachment.file, side);
  return picture.scaled(thumbnailPixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
} catch (const Error&) {
  return {};
}

QString sizeText(const Attachment& attachment) {
  if (!attachment.file) return {};
  return QLocale().formattedDataSize(static_cast<qint64>(attachment.bytes), 1, QLocale::DataSizeSIFormat);
}

/// Qt guesses whether a tooltip is markup, so this one is, and the user's text in it is escaped.
QString tipOf(const Attachment& attachment, bool isBillboard) {
  const auto plain = [](const std::string& text) {
    return QString::fromStdString(text).left(600).toHtmlEscaped().replace('\n', "<br>");
  };
  QStringList lines{"<b>" + plain(attachment.title) + "</b>",
                    plain(attachment.description),
                    plain(attachment.category),
                    plain(attachment.source),
                    sizeText(attachment),
                    isBillboard ? QObject::tr("Shown as the billboard") : ""};
  lines.removeAll({});
  return "<qt>" + lines.join("<br>") + "</qt>";
}

void sortAttachments(std::vector<Attachment>& rows, AttachmentModel::Order order) {
  using Order = AttachmentModel::Order;
  if (order == Order::Added) return;
  // The C locale would put "Photo 10" before "Photo 2".
  QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
  collator.setNumericMode(true);
  std::ranges::stable_sort(rows, [&](const Attachment& a, const Attachment& b) {
    if (order == Order::Size) return a.bytes > b.bytes;
    auto key = order == Order::Category ? &Attachment::category : &Attachment::mediaType;
    if (order == Order::Title || a.*key == b.*key) key = &Attachment::title;
    if ((a.*key).empty() != (b.*key).empty()) return (b.*key).empty();
    return collator(QString::fromStdString(a.*key), QString::fromStdString(b.*key));
  });
}

}  // namespace

AttachmentModel::AttachmentModel()
    : icons_(keptThumbnails), loader_([this](const QString&) { wanted_.clear(); }) {}

void AttachmentModel::show(const annotations::Annotation* note, std::shared_ptr<annotations::Blobs> blobs,
                           Order order, Look look) {
  std::vector<Attachment> rows = note != nullptr ? note->attachments : std::vector<Attachment>();
  sortAttachments(rows, order);
  const auto billboard = note != nullptr ? note->billboard : std::nullopt;
  if (rows == rows_ && billboard == billboard_ && blobs == blobs_ && look == look_) return;
  beginResetModel();
  if (blobs != blobs_) icons_.clear();
  rows_ = std::move(rows);
  billboard_ = billboard;
  blobs_ = std::move(blobs);
  look_ = look;
  wanted_.clear();
  endResetModel();
}

int AttachmentModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant AttachmentModel::data(const QModelIndex& index, int role) const {
  const Attachment& attachment = rows_.at(index.row());
  if (role == Qt::DecorationRole) return iconOf(attachment);
  if (role == Qt::ToolTipRole) return tipOf(attachment, attachment.id == billboard_);
  if (role != Qt::DisplayRole) return {};
  QStringList parts{
      QString::fromStdString(attachment.title.empty() ? attachment.source : attachment.title).simplified()};
  if (look_ == Look::List)
    parts << QString::fromStdString(attachment.category).simplified() << sizeText(attachment);
  parts.removeAll({});
  return (attachment.id == billboard_ ? "★ " : "") + parts.join(" · ");
}

QIcon AttachmentModel::iconOf(const Attachment& attachment) const {
  const bool isTile = look_ == Look::Thumbnails;
  if (isTile && (attachment.isImage() || attachment.isPdf()) && attachment.bytes <= maxThumbnailedBytes) {
    const QIcon* made = icons_.object(attachment.file->text().c_str());
    if (made != nullptr && !made->isNull()) return *made;
    if (made == nullptr && std::ranges::count(wanted_, attachment.file, &Attachment::file) == 0) {
      wanted_.push_back(attachment);
      if (loader_.isIdle()) loadNext();
    }
  }
  const char* name = !attachment.file       ? "link"
                     : attachment.isImage() ? "picture"
                     : attachment.isPdf()   ? "document"
                                            : "file";
  const QString key = QString(name) + (isTile ? " tile" : "");
  if (!icons_.contains(key))
    icons_.insert(key,
                  new QIcon(isTile ? tileOf(icon(name).pixmap(QSize(72, 72), 1).toImage()) : icon(name)));
  return *icons_.object(key);
}

void AttachmentModel::loadNext() const {
  if (wanted_.empty()) return;
  // The last to be asked for is the likeliest to be still in view.
  loader_.request([this, blobs = blobs_, attachment = wanted_.back()]() -> Loader::Finish {
    return [this, file = attachment.file, picture = thumbnailOf(*blobs, attachment)] {
      icons_.insert(file->text().c_str(), new QIcon(picture.isNull() ? QIcon() : tileOf(picture)));
      std::erase_if(wanted_, [&](const Attachment& one) { return one.file == file; });
      if (!rows_.empty())
        Q_EMIT const_cast<AttachmentModel*>(this)->dataChanged(index(0), index(rowCount({}) - 1),
                                                               {Qt::DecorationRole});
      loadNext();
    };
  });
}

}  // namespace lucerna::app::gui
