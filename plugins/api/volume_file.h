#pragma once

#include "core/file.h"
#include "plugins/api/rotation_grid.h"

namespace lucerna::plugins {

/// These write NumPy's NPY format, with the shape (yaw, pitch, roll).
void writeVolume(const std::filesystem::path& path, RotationGrid grid, std::span<const std::uint8_t> flags);
void writeVolume(const std::filesystem::path& path, RotationGrid grid, std::span<const float> measures);

/// Such a file, open to read.
class VolumeFile {
public:
  /// Throws Error if it is none.
  explicit VolumeFile(const std::filesystem::path& path);

  [[nodiscard]] RotationGrid grid() const { return grid_; }
  [[nodiscard]] bool hasFloats() const { return hasFloats_; }
  /// Of a file of bytes. Each is 0 or 1.
  [[nodiscard]] std::vector<std::uint8_t> flags() const;
  /// Of a file of floats.
  [[nodiscard]] std::vector<float> measures() const;

private:
  File file_;
  RotationGrid grid_;
  bool hasFloats_ = false;
};

}  // namespace lucerna::plugins
