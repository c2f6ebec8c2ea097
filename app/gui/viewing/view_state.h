#pragma once

#include "app/gui/workspace.h"
#include "app/named_views.h"

namespace lucerna::app::gui {

/// `view` with the camera, the clipping, the light and the visibility that the window has now.
[[nodiscard]] NamedView asSeenNow(NamedView view, const Workspace& workspace);

/// Takes over all of the view but its camera. What it shows and hides is one edit that can be undone.
void stage(const NamedView& view, Workspace& workspace);

}  // namespace lucerna::app::gui
