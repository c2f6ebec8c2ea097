#pragma once

#include <QLineEdit>

namespace lucerna::app::gui {

/// A line for a title or a name, which takes no more than can be stored.
[[nodiscard]] QLineEdit* newTitleEdit();

}  // namespace lucerna::app::gui
