#pragma once

#include "app/gui/guide/graph_tool.h"

namespace lucerna::app::gui {

/// The Guide menu: detecting, importing and exporting the graph, guidance with its signs and plan, and the
/// visitors' view.
void addGuideActions(Workspace& workspace, Guide& guide, GraphTool& graph,
                     const render::RenderOptions& options);

}  // namespace lucerna::app::gui
