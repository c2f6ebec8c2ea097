#pragma once

#include <cstdint>
#include <string>

#include "cloud/point_layout.h"
#include "core/geometry.h"
#include "core/quantisation.h"

namespace lucerna::cloud {

/// What a scan is, without its points. A Scan's `points` and `bounds` are exact; a PointSource's are what
/// its header claims, and may be wrong.
struct ScanInfo {
  std::string name;
  std::uint64_t points = 0;
  Box bounds;  ///< In the scan's own coordinates.
  Quantisation quantisation;
  PointLayout layout;
  std::string crs;  ///< In any form that PROJ reads, or empty.
  bool standardGpsTime =
      false;  ///< Whether "gps-time" is adjusted standard time, and not seconds of the week.
};

}  // namespace lucerna::cloud
