#include "plugins/api/volume_file.h"

#include "core/error.h"

namespace lucerna::plugins {
namespace {

constexpr std::size_t headerBytes = 128;

std::string headerOf(RotationGrid grid, bool hasFloats) {
  const std::string facts =
      fmt::format("{{'descr': '{0}', 'fortran_order': False, 'shape': ({1}, {1}, {1}), }}",
                  hasFloats ? "<f4" : "|u1", grid.side);
  return fmt::format("\x93NUMPY\x01{0}{1}{0}{2:<{3}}\n", '\0', static_cast<char>(headerBytes - 10), facts,
                     headerBytes - 11);
}

void write(const std::filesystem::path& path, const std::string& header, std::span<const std::byte> values) {
  const File file(path, File::Mode::Create);
  file.write(0, std::as_bytes(std::span(header)));
  file.write(headerBytes, values);
}

template <class Value>
std::vector<Value> valuesOf(const File& file, RotationGrid grid) {
  std::vector<Value> values(grid.cells());
  file.read(headerBytes, std::as_writable_bytes(std::span(values)));
  return values;
}

}  // namespace

void writeVolume(const std::filesystem::path& path, RotationGrid grid, std::span<const std::uint8_t> flags) {
  write(path, headerOf(grid, false), std::as_bytes(flags));
}

void writeVolume(const std::filesystem::path& path, RotationGrid grid, std::span<const float> measures) {
  write(path, headerOf(grid, true), std::as_bytes(measures));
}

VolumeFile::VolumeFile(const std::filesystem::path& path) : file_(path, File::Mode::Read) {
  std::string header(headerBytes, '\0');
  file_.read(0, std::as_writable_bytes(std::span(header)));
  hasFloats_ = header.find("<f4") != std::string::npos;
  const std::uint64_t cells = (file_.size() - headerBytes) / (hasFloats_ ? sizeof(float) : 1);
  grid_.side = std::clamp(static_cast<int>(std::lround(std::cbrt(cells))), 1, RotationGrid::maxSide);
  if (grid_.cells() != cells || header != headerOf(grid_, hasFloats_))
    throw Error("The grid in '{}' is damaged. Run its tool again.", path.string());
}

std::vector<std::uint8_t> VolumeFile::flags() const {
  std::vector<std::uint8_t> flags = valuesOf<std::uint8_t>(file_, grid_);
  for (std::uint8_t& flag : flags) flag = flag != 0 ? 1 : 0;
  return flags;
}

std::vector<float> VolumeFile::measures() const {
  return valuesOf<float>(file_, grid_);
}

}  // namespace lucerna::plugins
