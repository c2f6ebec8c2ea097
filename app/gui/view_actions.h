#pragma once

#include "app/gui/navigation.h"

namespace lucerna::app::gui {

/// The View menu: ways to move, standard views, the lens and the look of points.
/// It also aims the camera at a project that has just opened.
void addViewActions(Workspace& workspace, Navigation& navigation);

}  // namespace lucerna::app::gui
