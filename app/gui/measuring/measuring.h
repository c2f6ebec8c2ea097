#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// The Measure menu, and a panel behind the scene's.
void addMeasuring(Workspace& workspace);

/// Lists the measurements of the chosen annotation, and hides while that has none.
[[nodiscard]] QWidget* newMeasurementsOfChosen(Document& document);

}  // namespace lucerna::app::gui
