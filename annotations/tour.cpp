#include "annotations/tour.h"

#include "core/error.h"

namespace lucerna::annotations {

void check(const Tour& tour) {
  checkName(tour.title, "A tour's title");
  if (tour.stops.size() > maxStops)
    throw Error("'{}' has more than {} stops. Split it.", tour.title, maxStops);
  for (const Stop& stop : tour.stops) {
    if (stop.title.size() > maxTitleBytes || stop.text.size() > maxTextBytes) {
      throw Error("A stop of '{}' has more than {} bytes of title or {} of text. Shorten it.", tour.title,
                  maxTitleBytes, maxTextBytes);
    }
    if (!(stop.eye - stop.target).allFinite() || stop.eye == stop.target)
      throw Error("A stop of '{}' has no direction of view. Set its view again.", tour.title);
  }
}

}  // namespace lucerna::annotations
