#include "cloud/formats/lzf.h"

#include <algorithm>
#include <vector>

#include "cloud/bad_file.h"

namespace lucerna::cloud {
namespace {

constexpr std::size_t farthestReference = 8192;
constexpr std::size_t longestCommand = 33;

/// Obeys one command: up to 32 literal bytes, or a copy of earlier output. Returns its length, or 0 if it is
/// wrong.
std::size_t obey(std::span<const std::uint8_t> input, std::vector<std::uint8_t>& output) {
  const std::size_t kind = input[0] >> 5;
  const std::size_t low = input[0] & 31;
  const std::size_t size = kind == 0 ? low + 2 : 2 + kind / 7;
  if (size > input.size()) return 0;
  if (kind == 0) {
    output.insert(output.end(), &input[1], input.data() + size);
    return size;
  }
  const std::size_t distance = (low << 8 | input[size - 1]) + 1;
  if (distance > output.size()) return 0;
  for (std::size_t left = kind + 2 + (kind == 7 ? input[1] : 0); left > 0; --left) {
    output.push_back(output[output.size() - distance]);
  }
  return size;
}

}  // namespace

void unpackLzf(const File& from, std::uint64_t offset, std::uint64_t packedBytes, const File& to,
               std::uint64_t unpackedBytes, Progress& progress) {
  const auto require = [&](bool sound) {
    if (!sound) throw damagedFile(from.path(), "its compressed points are damaged");
  };
  progress.begin("Unpacking " + from.path().filename().string(), packedBytes);
  std::vector<std::uint8_t> input;
  std::vector<std::uint8_t> output;
  std::uint64_t outputOffset = 0;
  for (std::size_t used = 0; packedBytes > 0; offset += used, packedBytes -= used) {
    input.resize(std::min<std::uint64_t>(packedBytes, 128 << 10));
    from.read(offset, std::as_writable_bytes(std::span(input)));
    const std::size_t end = input.size() == packedBytes ? input.size() : input.size() - longestCommand;
    for (used = 0; used < end;) {
      const std::size_t size = obey(std::span(input).subspan(used), output);
      require(size > 0);
      used += size;
    }
    require(outputOffset + output.size() <= unpackedBytes);
    to.write(outputOffset, std::as_bytes(std::span(output)));
    const std::size_t settled = output.size() - std::min(output.size(), farthestReference);
    output.erase(output.begin(), output.begin() + static_cast<std::ptrdiff_t>(settled));
    outputOffset += settled;
    progress.advance(used);
  }
  require(outputOffset + output.size() == unpackedBytes);
}

}  // namespace lucerna::cloud
