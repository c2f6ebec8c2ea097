#pragma once

#include "cloud/demo/local.h"

namespace lucerna::cloud::demo {

enum class Motif { Peacocks, Fishes, Orant, Vine, Rosette, Stars, Wall, Paving, Epitaph, TileJoints };

/// The Wall motif starts at the floor, and frames an arched tomb.
inline constexpr float wallMotifHalfHeight = 1.8F;

/// Whether it is painted straight on a slab, with no plaster.
[[nodiscard]] constexpr bool isOnSlab(Motif motif) {
  return motif == Motif::Epitaph || motif == Motif::TileJoints;
}

/// What a catalogue would call the picture in a lunette.
[[nodiscard]] const char* titleOf(Motif motif);

/// The colour at `place`, in metres from the centre of a painting on `ground`. It is worked out for each
/// point, so it stays sharp at any density.
[[nodiscard]] Lanes paint(Motif motif, const Flat& place, const Flat& halfSize, const Lanes& ground);

}  // namespace lucerna::cloud::demo
