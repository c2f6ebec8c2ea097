#pragma once

#include <QImage>

#include "render/labels/label.h"

// The parts of a label, in device pixels and premultiplied RGBA.
namespace lucerna::render {

[[nodiscard]] QSize plateSize(const Label& label, double devicePixelRatio);
/// The title on its plate. Qt draws the text, because it shapes every script.
[[nodiscard]] QImage plateImage(const Label& label, double devicePixelRatio);
/// A picture in a frame of the label's colour, with which it is of this size.
[[nodiscard]] QImage billboardImage(const QImage& picture, Colour colour, QSize size,
                                    double devicePixelRatio);
/// The head of a pin, in white.
[[nodiscard]] QImage dotImage(int sidePixels);

}  // namespace lucerna::render
