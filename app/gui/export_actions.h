#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Exports of points, at full resolution and in the background, and a picture of the view.
void addExportActions(Workspace& workspace);

}  // namespace lucerna::app::gui
