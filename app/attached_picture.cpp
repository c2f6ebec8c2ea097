#include "app/attached_picture.h"

#include <QBuffer>
#include <QImageReader>

#include "core/error.h"

namespace lucerna::app {

QImage readPicture(annotations::Blobs& blobs, const annotations::ContentHash& file, int maxSidePixels) {
  const std::string bytes = blobs.read(file);
  QBuffer buffer;
  buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
  QImageReader reader(&buffer);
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
