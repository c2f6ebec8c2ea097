#include "app/attached_picture.h"

#include <QBuffer>
#include <QImageReader>
#include <mutex>

#include "core/error.h"

namespace lucerna::app {
namespace {

constexpr int maxPictureMegabytes = 1024;

}  // namespace

QImage readPicture(annotations::Blobs& blobs, const annotations::ContentHash& file, int maxSidePixels) {
  const std::string bytes = blobs.read(file);
  QBuffer buffer;
  buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
  // Qt's own limit refuses a photo of 34 megapixels.
  static std::once_flag once;
  std::call_once(once, [] { QImageReader::setAllocationLimit(maxPictureMegabytes); });
  QImageReader reader(&buffer);
  if (reader.format().startsWith("svg"))  // Qt would read the files that it names.
    throw Error("SVG drawings are not shown here. Save it, and open it with another program.");
  reader.setAutoTransform(true);
  if (const QSize size = reader.size(); std::max(size.width(), size.height()) > maxSidePixels)
    reader.setScaledSize(size.scaled(maxSidePixels, maxSidePixels, Qt::KeepAspectRatio).expandedTo({1, 1}));
  QImage picture = reader.read();
  if (picture.isNull()) {
    throw Error("Cannot show an attached picture: {}. Save it, and open it with another program.",
                reader.errorString().toStdString());
  }
  return picture;
}

}  // namespace lucerna::app
