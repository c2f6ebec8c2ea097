#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// What an empty view says, with a button for each way to begin. The File menu must be there already.
void addWelcome(Workspace& workspace);

}  // namespace lucerna::app::gui
