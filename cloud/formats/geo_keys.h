#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace lucerna::cloud {

/// The CRS that a GeoTIFF key directory and its list of doubles describe, as WKT. If they give only a unit,
/// it is a local CRS in that unit; if not even that, empty.
[[nodiscard]] std::string crsOfGeoKeys(std::span<const std::byte> directory,
                                       std::span<const std::byte> doubles);

}  // namespace lucerna::cloud
