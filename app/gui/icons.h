#pragma once

#include <QColor>
#include <QIcon>
#include <array>
#include <optional>

#include "core/colour.h"

namespace lucerna::app::gui {

/// `resources/icons/NAME.svg`, in the colour of the palette's text.
[[nodiscard]] QIcon icon(const std::string& name);
[[nodiscard]] QIcon swatch(Colour colour);

/// Of x, y and z.
[[nodiscard]] inline QColor axisColour(int axis) {
  return std::array{QColor(255, 112, 104), QColor(130, 220, 110), QColor(110, 170, 255)}[axis];
}

/// None if the user cancels.
[[nodiscard]] std::optional<Colour> askForColour(QWidget& parent, Colour current);

[[nodiscard]] inline QColor toQt(Colour colour) {
  return {colour.red, colour.green, colour.blue, colour.alpha};
}

}  // namespace lucerna::app::gui
