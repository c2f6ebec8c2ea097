#pragma once

#include "app/gui/analysis/tool_menu.h"

namespace lucerna::app::gui {

/// "Find Others Like This": shape retrieval for the chosen region or mesh in the whole project, with no
/// dialog.
void addFindOthers(Workspace& workspace, Results& results, const ToolMenu& tools);

}  // namespace lucerna::app::gui
