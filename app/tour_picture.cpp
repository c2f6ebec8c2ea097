#include "app/tour_picture.h"

#include <QBuffer>

#include "core/error.h"

namespace lucerna::app {

annotations::ContentHash storeTourPicture(annotations::Blobs& blobs, const QImage& picture) {
  const QSize size = picture.size()
                         .scaled(tourPicturePixels, tourPicturePixels, Qt::KeepAspectRatio)
                         .boundedTo(picture.size());
  QBuffer jpeg;
  if (!picture.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation).save(&jpeg, "JPEG", 88))
    throw Error("Cannot store the tour's picture. Choose another.");
  return blobs.store(std::as_bytes(std::span(jpeg.data())));
}

}  // namespace lucerna::app
