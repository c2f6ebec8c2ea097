#pragma once

#include <QString>

#include "app/kept_projects.h"
#include "app/site.h"

namespace lucerna::app::gui {

/// A few lines on an open scan: its points, size, unit and CRS.
[[nodiscard]] QString factsOf(const SiteScan& scan);

/// What a user wants to know when an import ends: the points kept and skipped, the unit and the CRS.
/// It opens the scan, so it is for a worker.
[[nodiscard]] QString reportOn(const PreparedScan& scan);

}  // namespace lucerna::app::gui
