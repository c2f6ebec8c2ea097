#pragma once

#include "app/gui/navigation.h"

namespace lucerna::app::gui {

/// Undo, redo, and what can be done with any chosen thing: going there, and deleting it.
void addEditActions(Workspace& workspace, Navigation& navigation);

}  // namespace lucerna::app::gui
