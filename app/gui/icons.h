#pragma once

#include <QColor>
#include <QIcon>

#include "core/colour.h"

namespace lucerna::app::gui {

/// `resources/icons/NAME.svg`, in the colour of the palette's text.
[[nodiscard]] QIcon icon(const std::string& name);
[[nodiscard]] QIcon swatch(Colour colour);

[[nodiscard]] inline QColor toQt(Colour colour) {
  return {colour.red, colour.green, colour.blue, colour.alpha};
}

}  // namespace lucerna::app::gui
