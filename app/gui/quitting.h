#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Ends the File menu with Quit, and keeps the window open while edits cannot be saved.
void addQuitting(Workspace& workspace);

}  // namespace lucerna::app::gui
