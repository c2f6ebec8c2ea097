#pragma once

#include <QImage>

#include "app/site.h"
#include "cloud/view/camera.h"

namespace lucerna::app {

inline constexpr int tourPicturePixels = 960;

/// As a JPEG of at most that size.
[[nodiscard]] annotations::ContentHash storeTourPicture(annotations::Blobs& blobs, const QImage& picture);

/// Of the scans alone, so that no draft's label or region can be in it.
[[nodiscard]] QImage pictureOfSite(const Site& site, const cloud::Camera& camera, Progress& progress);

}  // namespace lucerna::app
