#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Making groups by hand and by rule, and moving what is chosen into one.
void addGroupActions(Workspace& workspace);

/// What can be done with what is chosen, at a place on the screen.
void showMenuOfChosen(Workspace& workspace, QPoint at);

}  // namespace lucerna::app::gui
