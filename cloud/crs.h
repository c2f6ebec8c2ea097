#pragma once

#include <string>

#include "core/geometry.h"

/// Coordinate reference systems, in any form that PROJ reads. Whatever order a system gives its axes, x is
/// east or longitude and y is north or latitude, as in point cloud files. Safe on any thread. Each call with
/// a CRS takes some milliseconds, so keep the result.
namespace lucerna::cloud {

struct Units {
  Vector metresPerUnit = Vector::Ones();
  std::string horizontal = "metre";  ///< Or "foot", "US survey foot", "degree" and so on.
  std::string vertical = "metre";
  bool angular = false;  ///< Whether x and y are longitude and latitude.
};

/// The length of a unit on each axis near `position`. No CRS means metres, and one that PROJ cannot read has
/// the unit "unknown", of length 1. Heights that the CRS says nothing of have its unit of length, or else are
/// metres.
[[nodiscard]] Units unitsAt(const std::string& crs, const Vector& position);

/// The affine approximation, about `position` in `from`, of the conversion between two systems. If either is
/// empty or not tied to the Earth, only the units are converted. Throws Error if PROJ finds no way.
[[nodiscard]] Transform conversionAt(const std::string& from, const std::string& to, const Vector& position);

[[nodiscard]] bool sameCrs(const std::string& a, const std::string& b);
/// For people, such as "WGS 84 / UTM zone 17N". Empty for no CRS.
[[nodiscard]] std::string crsName(const std::string& crs);
/// As WKT on one line, in the version that LAS asks for where that can express it.
[[nodiscard]] std::string crsAsWkt(const std::string& crs);

}  // namespace lucerna::cloud
