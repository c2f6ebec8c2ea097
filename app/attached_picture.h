#pragma once

#include <QImage>

#include "annotations/blobs.h"

namespace lucerna::app {

/// An attached image, turned as its EXIF data say, and no larger than `maxSidePixels`. Slow: for a worker.
/// Throws Error if it cannot be decoded.
[[nodiscard]] QImage readPicture(annotations::Blobs& blobs, const annotations::ContentHash& file,
                                 int maxSidePixels);

}  // namespace lucerna::app
