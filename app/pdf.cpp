#include "app/pdf.h"

#include <poppler-qt6.h>

#include <QFile>
#include <mutex>

#include "core/error.h"

namespace lucerna::app {
namespace {

/// It would print a line for each flaw that it works around.
void silencePoppler() {
  static std::once_flag once;
  std::call_once(once, [] { Poppler::setDebugErrorFunction([](const QString&, const QVariant&) {}, {}); });
}

}  // namespace

Pdf::Pdf(std::shared_ptr<Poppler::Document> document) : document_(std::move(document)) {
  if (document_ && document_->isLocked())
    throw Error("This PDF needs a password. Save it, and open it with another program.");
  if (!document_ || document_->numPages() < 1)
    throw Error("This PDF is damaged. Save it, and try another program.");
  document_->setRenderHint(Poppler::Document::Antialiasing);
  document_->setRenderHint(Poppler::Document::TextAntialiasing);
}

Pdf Pdf::ofFile(const std::filesystem::path& file) {
  silencePoppler();
  return Pdf(Poppler::Document::load(QFile::decodeName(file.c_str())));
}

Pdf Pdf::ofBytes(const std::string& bytes) {
  silencePoppler();
  return Pdf(Poppler::Document::loadFromData(QByteArray::fromStdString(bytes)));
}

int Pdf::pageCount() const {
  return document_->numPages();
}

QString Pdf::text(int page) const {
  const auto found = document_->page(page);
  if (!found) return {};
  // Words come in reading order, column by column. Only the last of a line has no next one.
  QString words;
  for (const auto& word : found->textList())
    words += word->text() + (word->nextWord() == nullptr ? "\n" : word->hasSpaceAfter() ? " " : "");
  return words;
}

QImage Pdf::picture(int page, int longSidePixels) const {
  QImage image;
  if (const auto found = document_->page(page); found && !found->pageSizeF().isEmpty()) {
    constexpr double pointsPerInch = 72;
    const QSizeF size = found->pageSizeF();
    const double resolution = pointsPerInch * longSidePixels / std::max(size.width(), size.height());
    image = found->renderToImage(resolution, resolution);
  }
  if (image.isNull())
    throw Error("Page {} of this PDF is damaged. Save it, and try another program.", page + 1);
  return image;
}

std::vector<QRectF> Pdf::find(int page, const QString& words) const {
  const auto found = document_->page(page);
  if (!found || found->pageSizeF().isEmpty()) return {};
  const QTransform toShares =
      QTransform::fromScale(1 / found->pageSizeF().width(), 1 / found->pageSizeF().height());
  std::vector<QRectF> places;
  using Poppler::Page;
  for (const QRectF& place :
       found->search(words, Page::IgnoreCase | Page::IgnoreDiacritics | Page::AcrossLines))
    places.push_back(toShares.mapRect(place));
  return places;
}

}  // namespace lucerna::app
