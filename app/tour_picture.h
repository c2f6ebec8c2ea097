#pragma once

#include <QImage>

#include "annotations/blobs.h"

namespace lucerna::app {

inline constexpr int tourPicturePixels = 960;

/// As a JPEG of at most that size.
[[nodiscard]] annotations::ContentHash storeTourPicture(annotations::Blobs& blobs, const QImage& picture);

}  // namespace lucerna::app
