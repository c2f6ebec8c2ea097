#include "annotations/waypoint.h"

#include "core/error.h"

namespace lucerna::annotations {

void check(const Waypoint& waypoint) {
  if (!waypoint.position.allFinite())
    throw Error("The position of a waypoint is not finite. Give three numbers.");
  if (waypoint.links.size() > maxLinks)
    throw Error("A waypoint has more than {} links. Remove some.", maxLinks);
}

}  // namespace lucerna::annotations
