#pragma once

#include <map>
#include <string_view>

namespace lucerna::resources {

/// The SQL, scripts, shaders and icons built into the program, by their path below `resources/`.
[[nodiscard]] const std::map<std::string_view, std::string_view>& all();

[[nodiscard]] inline std::string_view text(std::string_view path) {
  return all().at(path);
}

}  // namespace lucerna::resources
