#pragma once

#include <filesystem>

#include "core/error.h"

namespace lucerna::cloud {

/// The failure for a file that is not what its format demands. The text gives the cause and the remedy.
template <class... Args>
[[nodiscard]] Error badFile(const std::filesystem::path& path, fmt::format_string<Args...> text,
                            Args&&... args) {
  return Error("Cannot open '{}': {}", path.string(), fmt::format(text, std::forward<Args>(args)...));
}

[[nodiscard]] inline Error damagedFile(const std::filesystem::path& path, std::string_view cause) {
  return badFile(path, "{}. Copy or export it again.", cause);
}

[[nodiscard]] inline Error truncatedFile(const std::filesystem::path& path, std::uint64_t declared,
                                         std::uint64_t found) {
  return badFile(path, "it declares {} points but ends after {}. Copy the file again.", declared, found);
}

[[nodiscard]] inline Error emptyFile(const std::filesystem::path& path) {
  return badFile(path, "it holds no valid points. Check what was chosen for export, and export it again.");
}

}  // namespace lucerna::cloud
