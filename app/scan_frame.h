#pragma once

#include "cloud/crs.h"
#include "core/world.h"

namespace lucerna::app {

/// What a scan's coordinates mean.
struct ScanFrame {
  std::string crs;
  cloud::Units units;
  Vector middle;  ///< Conversions are exact here.

  /// The world that has these coordinates.
  [[nodiscard]] World world() const {
    return {crs, units.metresPerUnit, units.angular ? 1 : units.metresPerUnit.x()};
  }
  /// Without a CRS on both sides nothing relates them, so the scan only keeps its true size.
  [[nodiscard]] Transform toScene(const World& to) const {
    if (crs.empty() || to.crs.empty()) return Transform(Eigen::Scaling(units.metresPerUnit));
    return Eigen::Scaling(to.metresPerUnit) * cloud::conversionAt(crs, to.crs, middle);
  }
};

}  // namespace lucerna::app
