#pragma once

#include "cloud/demo/site.h"

namespace lucerna::cloud::demo {

/// A place at the foot of a wall.
struct WallFoot {
  Point position;
  Point inward;  ///< Into the rock.

  /// A painting on a plane `depth` behind the wall, with its centre `height` above the floor.
  [[nodiscard]] Painting painting(std::string name, Motif motif, float height, const Flat& halfSize,
                                  float depth = 0) const {
    return {std::move(name), motif,           raised(position + inward * depth, height),
            -inward,         -leftOf(inward), halfSize};
  }
};

/// An arcosolium: a grave under an arch, with a painted lunette.
void cutArchedTomb(Site& site, const WallFoot& wall, Motif motif);

/// Loculi above one another, up to `height`. Some are open, some closed by a slab, and some half broken open.
void cutNiches(Site& site, const WallFoot& wall, float length, float height, Dice& dice);

/// Cuts niches and arched tombs into both walls, wherever that breaks into nothing else.
void lineWithTombs(Site& site, const VaultForm& gallery, Dice& dice);

}  // namespace lucerna::cloud::demo
