#pragma once

#include <QImage>
#include <QWidget>

#include "plugins/api/result.h"

namespace lucerna::app::gui {

/// The chart's line with its axes, in the palette's colours. `size` is in points.
[[nodiscard]] QImage pictureOf(const plugins::Chart& chart, QSize size, const QWidget& shownIn);

}  // namespace lucerna::app::gui
