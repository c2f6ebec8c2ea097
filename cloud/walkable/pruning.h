#pragma once

#include "cloud/walkable/skeleton.h"

// What a curator would not draw. `coarseness` is the floor's.
namespace lucerna::cloud::walkable {

/// Removes the branches that lead into mere corners and recesses, and ends the others in the middle of their
/// rooms.
void pruneSpurs(Skeleton& skeleton, double coarseness);

/// Of the two ways round a small obstacle, removes the narrower.
void openSmallLoops(Skeleton& skeleton, double coarseness);

}  // namespace lucerna::cloud::walkable
