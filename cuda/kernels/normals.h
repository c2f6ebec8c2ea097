#pragma once

#include "cuda/kernels/nearest.h"
#include "cuda/plane_fit.h"

namespace lucerna::cuda {

// These take and fill arrays in the device's memory, by the points' indices.

/// From each point's nearest few, so it follows the density.
template <Processor Kind>
void normalsOfNeighbours(On<Kind> on, std::span<const StoredPosition> positions, const Neighbours* neighbours,
                         Normal* normals);

/// From all of the tree's points within a radius of each query, so it evens out what is smaller.
template <Processor Kind>
void normalsWithin(On<Kind> on, const SortedPoints& queries, const TreeView& tree, float radiusSteps,
                   Normal* normals);

}  // namespace lucerna::cuda
