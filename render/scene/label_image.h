#pragma once

#include <QImage>

#include "render/label.h"

namespace lucerna::render {

/// A plate with the title, on a pin whose head is the label's position.
struct LabelImage {
  /// Qt draws the text, because it shapes every script. The image is premultiplied RGBA.
  LabelImage(const Label& label, double devicePixelRatio);

  QImage image;
  QRect plate;  ///< Like `pin`, in the image's pixels.
  QPoint pin;
};

}  // namespace lucerna::render
