#pragma once

#include <filesystem>

#include "core/id.h"

namespace lucerna::tests {

/// A new, empty folder that is removed with its contents.
class ScratchFolder {
public:
  ScratchFolder() { std::filesystem::create_directory(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
    return path_ / name;
  }

private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("lucerna-" + Uuid::random().text().substr(0, 8));
};

}  // namespace lucerna::tests
