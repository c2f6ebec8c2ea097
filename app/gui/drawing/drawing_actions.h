#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

class Results;

/// Plans, elevations and sections, and the report of a group or the project.
void addDrawingActions(Workspace& workspace);

/// Asks where to, and writes the report of the open result.
void saveReportOfResult(Workspace& workspace, Results& results);

}  // namespace lucerna::app::gui
