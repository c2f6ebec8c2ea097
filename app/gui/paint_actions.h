#pragma once

#include "app/gui/brush_tool.h"

namespace lucerna::app::gui {

/// The Paint menu, the brushes and their size in the tool bar, and a line of help while one is in hand.
void addPaintActions(Workspace& workspace, BrushTool& brush);

}  // namespace lucerna::app::gui
