#include "plugins/api/field_values.h"

#include <algorithm>

namespace lucerna::plugins {

FieldValues::FieldValues(const std::filesystem::path& path, std::uint64_t points)
    : file_(path, File::Mode::Create), size_(points) {
  const std::vector<float> none(std::size_t{1} << 16, noValue);
  for (std::uint64_t first = 0; first < points; first += none.size()) {
    write(first, std::span(none).first(std::min<std::uint64_t>(none.size(), points - first)));
  }
}

FieldValues::FieldValues(const std::filesystem::path& path)
    : file_(path, File::Mode::Read), size_(file_.size() / sizeof(float)) {}

std::vector<float> FieldValues::read(std::uint64_t first, std::size_t count) const {
  std::vector<float> values(count);
  file_.read(first * sizeof(float), std::as_writable_bytes(std::span(values)));
  return values;
}

// NOLINTNEXTLINE(readability-make-member-function-const): a const one is what readers get.
void FieldValues::write(std::uint64_t first, std::span<const float> values) {
  file_.write(first * sizeof(float), std::as_bytes(values));
}

}  // namespace lucerna::plugins
