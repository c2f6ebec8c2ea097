#pragma once

#include "app/gui/analysis/shown_field.h"
#include "app/gui/analysis/tool_menu.h"

namespace lucerna::app::gui {

/// What can be done with the open result: copying it, exporting its field, running it again and deleting it.
void addResultActions(Workspace& workspace, Results& results, ShownField& shown, ToolMenu& tools);

}  // namespace lucerna::app::gui
