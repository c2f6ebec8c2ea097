#pragma once

#include "cloud/proj_context.h"
#include "core/geometry.h"

namespace lucerna::app {

/// Longitude and latitude in degrees, and metres above the ellipsoid.
inline constexpr const char* wgs84 = "EPSG:4979";

/// The exact conversion of single positions between two systems, for one thread. Heights only change their
/// unit unless both systems say what they are measured from.
class Reprojection {
public:
  Reprojection(const std::string& from, const std::string& to);

  /// False if a system is missing, unknown or not tied to the Earth.
  [[nodiscard]] bool exists() const { return operation_ != nullptr; }
  /// Throws Error for a position that one of the systems does not have.
  [[nodiscard]] Vector operator()(const Vector& position) const;

private:
  cloud::ProjContext proj_;
  cloud::ProjObject operation_;
  std::optional<double> heightRatio_;  ///< None if PROJ converts heights.
};

}  // namespace lucerna::app
