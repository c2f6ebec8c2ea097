#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

[[nodiscard]] std::vector<std::filesystem::path> askForMeshes(QWidget& parent);

/// As a job, and then one edit. A mesh whose coordinates are far from the scans is put in front of the
/// camera.
void addMesh(Workspace& workspace, const std::filesystem::path& file);

}  // namespace lucerna::app::gui
