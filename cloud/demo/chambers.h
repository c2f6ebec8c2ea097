#pragma once

#include "cloud/demo/site.h"

namespace lucerna::cloud::demo {

/// Nine groin vaults on four columns, around the origin, with room for doors to the north, east and south.
/// The opening view is here.
void digHall(Site& site);

/// The burial niches in the bays of the hall's east wall.
void cutHallNiches(Site& site, Dice& dice);

/// A cubiculum: one groin vault on corner columns, entered along `heading`, with an arched tomb in each other
/// wall.
void digChamber(Site& site, const std::string& name, const Point& centre, const Point& heading, Motif motif);

}  // namespace lucerna::cloud::demo
