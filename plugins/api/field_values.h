#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/file.h"

namespace lucerna::plugins {

inline constexpr float noValue = std::numeric_limits<float>::quiet_NaN();

/// A float for each point of a scan, by the points' numbers, in a file that holds nothing else.
/// Any number of threads may read and write different points.
class FieldValues {
public:
  /// Makes the file, with `noValue` for every point.
  FieldValues(const std::filesystem::path& path, std::uint64_t points);
  /// Opens one to read.
  explicit FieldValues(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return file_.path(); }
  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::vector<float> read(std::uint64_t first, std::size_t count) const;
  void write(std::uint64_t first, std::span<const float> values);

private:
  File file_;
  std::uint64_t size_;
};

}  // namespace lucerna::plugins
