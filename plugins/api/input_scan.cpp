#include "plugins/api/input_scan.h"

#include <algorithm>

namespace lucerna::plugins {

bool InputScan::takesPart(StoredPosition position) const {
  return (!within || within->contains(position)) &&
         std::ranges::none_of(excluded, [&](const auto& region) { return region.contains(position); });
}

}  // namespace lucerna::plugins
