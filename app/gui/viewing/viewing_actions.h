#pragma once

#include "app/gui/navigation.h"

namespace lucerna::app::gui {

void addClipping(Workspace& workspace);
void addRakingLight(Workspace& workspace);
void addNamedViews(Workspace& workspace, Navigation& navigation);

}  // namespace lucerna::app::gui
