#pragma once

#include "cloud/demo/plan.h"
#include "db/project.h"

namespace lucerna::app {

/// Gives the catacomb of this plan a sarcophagus, slung in a gallery where it can just be turned, and some
/// pottery.
void addDemoMeshes(db::Project& project, const cloud::demo::Plan& plan);

}  // namespace lucerna::app
