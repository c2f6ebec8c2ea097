#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// The scans that the user most likely means: in the project's order, but visible ones before hidden ones.
/// Fewer if the project has no more that are open.
[[nodiscard]] std::vector<ScanId> likelyScans(const Site& site, std::size_t count);

/// The action that switches between two scans under one camera, and the plate that names the one on show.
void addFlicking(Workspace& workspace);

}  // namespace lucerna::app::gui
