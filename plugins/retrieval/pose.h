#pragma once

#include "plugins/retrieval/surface.h"

namespace lucerna::retrieval {

/// Centres a surface on its centroid, fits it into the unit sphere, and turns it onto axes of its own.
/// Which axis is which, and which way each points, is left to Clock Matching.
///
/// As in Lian et al., two sets of axes compete: the principal ones, and those that the faces are most
/// square to. The second also exists where the first is ambiguous, as for a square table. The one with the
/// smaller outlines wins. The surface must not be empty.
[[nodiscard]] Surface normalised(Surface surface);

}  // namespace lucerna::retrieval
