#pragma once

#include "cloud/walkable/floor.h"

namespace lucerna::cloud::walkable {

/// Of the connected parts of the floor, leaves walkable only those that are real: no tops of ceilings, no
/// rock between corridors, and no specks. Clearances must be set.
void keepRealParts(Floor& floor, Progress& progress);

}  // namespace lucerna::cloud::walkable
