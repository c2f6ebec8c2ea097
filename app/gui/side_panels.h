#pragma once

#include "app/gui/brush_tool.h"
#include "app/gui/guide/guide.h"

namespace lucerna::app::gui {

/// The explorer and the tours on the left, and on the right the details of what is chosen. Both stay when
/// nothing is, so that choosing never changes the size of the view.
void addSidePanels(Workspace& workspace, BrushTool& brush, Guide& guide);

}  // namespace lucerna::app::gui
