#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// The many names that files give to the same few things.
namespace lucerna::cloud {

/// With its ASCII letters in lower case.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// The usual name for a column, whatever its case, punctuation and unit: "x", "longitude", "red",
/// "intensity", "NormalX", "gps-time" and so on. Any other stays as it is.
[[nodiscard]] std::string usualName(std::string_view name);

struct CoordinateColumns {
  std::array<std::size_t, 3> xyz;
  bool geographic;
};

/// Which of these usual names are the coordinates. If only the height is not named, it follows the other two.
[[nodiscard]] std::optional<CoordinateColumns> findCoordinates(std::span<const std::string> usualNames);

}  // namespace lucerna::cloud
