#pragma once

#include "cloud/walkable/skeleton.h"

// What a curator would not draw. `coarseness` is the floor's.
namespace lucerna::cloud::walkable {

/// Draws each end back to where floor was scanned: a hole may be crossed, but is no place to lead to.
void trimUnscannedEnds(Skeleton& skeleton, const Floor& floor);

/// Removes the branches that lead into mere corners and recesses, and ends the others in the middle of their
/// rooms.
void pruneSpurs(Skeleton& skeleton, double coarseness);

/// Of the two ways round a small obstacle, removes the narrower.
void openSmallLoops(Skeleton& skeleton, double coarseness);

}  // namespace lucerna::cloud::walkable
