#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Says in the status bar whether all is saved, how many points are drawn, and which device does the work.
void addStatusLine(Workspace& workspace);

}  // namespace lucerna::app::gui
