#pragma once

#include "cloud/walkable/floor.h"

namespace lucerna::cloud::walkable {

/// Sets each cell's `clearance`, and leaves walkable only those where a walker fits.
/// These have all eight neighbours, as in a plane grid.
void keepClearOfBorders(Floor& floor, Progress& progress);

}  // namespace lucerna::cloud::walkable
