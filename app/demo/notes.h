#pragma once

#include "cloud/demo/plan.h"
#include "db/project.h"

namespace lucerna::app {

/// Annotates a project whose only scan is the catacomb of this plan.
void addDemoNotes(db::Project& project, const cloud::demo::Plan& plan, Progress& progress);

}  // namespace lucerna::app
