#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Puts the axes, a scale bar and the legend over the view.
void addViewOverlays(Workspace& workspace);

}  // namespace lucerna::app::gui
