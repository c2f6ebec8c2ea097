#include "app/tour_picture.h"

#include <QBuffer>

#include "core/error.h"
#include "render/still.h"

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

QImage pictureOfSite(const Site& site, const cloud::Camera& camera, Progress& progress) {
  const cuda::Device& device = cuda::Device::choose(cuda::DeviceChoice::Cpu);
  render::PointScene points(device, std::size_t{64} << 20, render::deviceStorage(device));
  points.setScans(site.placed());
  return render::still(points, camera, {480, 300}, {}, progress);
}

}  // namespace lucerna::app
