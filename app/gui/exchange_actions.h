#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Importing and exporting annotations.
void addExchangeActions(Workspace& workspace);

}  // namespace lucerna::app::gui
