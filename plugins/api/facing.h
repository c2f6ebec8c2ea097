#pragma once

#include "plugins/api/surface.h"

namespace lucerna::plugins {

/// Turns the normals so that neighbours agree. A normal is compared with the other's mirror image (Xie et al.
/// 2003), which holds at corners and thin walls, and between smooth parts their whole border votes.
/// Each connected part then faces so that its lowest level surfaces look up. One without any, such as a lone
/// wall, faces the others' floors, or else `viewpoint`. Returns whether most points were decided by floors.
bool faceOutwards(Surface& surface, const Vector& viewpointSteps);

}  // namespace lucerna::plugins
