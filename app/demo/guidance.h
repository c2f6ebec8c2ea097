#pragma once

#include "cloud/demo/plan.h"
#include "db/project.h"

namespace lucerna::app {

/// Gives the annotated catacomb of this plan its graph and two tours.
void addDemoGuidance(db::Project& project, const cloud::demo::Plan& plan, Progress& progress);

}  // namespace lucerna::app
