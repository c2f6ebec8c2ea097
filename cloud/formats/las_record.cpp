#include "cloud/formats/las_record.h"

#include "cloud/bytes.h"

namespace lucerna::cloud::las {
namespace {

/// Position and intensity come before the bit fields.
constexpr std::size_t headSize = 14;

struct Fields {
  std::byte returnNumber;
  std::byte returns;
  std::byte classFlags;    ///< Synthetic, key point, withheld, overlap, from bit 0.
  std::byte scannerFlags;  ///< Two bits of channel, scan direction, edge of flight line.
  std::byte classification;
};

constexpr std::byte low(std::byte bits, int count) {
  return bits & static_cast<std::byte>((1 << count) - 1);
}

/// Two overlapping copies of a fixed size cost much less than one of a variable size.
void copyTail(std::byte* to, const std::byte* from, std::size_t size) {
  if (size >= 16 && size <= 32) {
    std::memcpy(to, from, 16);
    std::memcpy(to + size - 16, from + size - 16, 16);
  } else {
    std::memcpy(to, from, size);
  }
}

}  // namespace

PointLayout Format::layout() const {
  using enum ValueType;
  PointLayout layout;
  layout.add({"intensity", UInt16});
  for (const char* name :
       {"return number", "number of returns", "classification flags", "scanner flags", "classification"}) {
    layout.add({name, UInt8});
  }
  if (!extended()) layout.add({"scan angle rank", Int8});
  layout.add({"user data", UInt8});
  if (extended()) layout.add({"scan angle", Int16});
  layout.add({"point source id", UInt16});
  if (hasTime()) layout.add({"gps-time", Double});
  if (hasColour()) layout.add({"rgb", UInt16, 3});
  if (hasInfrared()) layout.add({"nir", UInt16});
  if (hasWaveform()) {
    layout.add({"wave packet descriptor index", UInt8});
    layout.add({"byte offset to waveform data", UInt64});
    layout.add({"waveform packet size", UInt32});
    layout.add({"return point waveform location", Float});
    layout.add({"XYZ(t)", Float, 3});
  }
  return layout;
}

void unpack(Format format, std::size_t lasSize, std::span<const std::byte> las,
            std::vector<std::byte>& records) {
  const std::size_t size = lasSize + format.growth();
  const std::size_t tailSize = size - headSize - sizeof(Fields);
  records.resize(las.size() / lasSize * size);
  std::byte* to = records.data();
  for (const std::byte *from = las.data(), *end = from + las.size(); from != end;
       from += lasSize, to += size) {
    const auto [a, b, c] = load<std::array<std::byte, 3>>(from + headSize);
    std::memcpy(to, from, headSize);
    store(to + headSize, format.extended()
                             ? Fields{low(a, 4), a >> 4, low(b, 4), b >> 4, c}
                             : Fields{low(a, 3), low(a >> 3, 3), b >> 5, a >> 6 << 2, low(b, 5)});
    copyTail(to + size - tailSize, from + lasSize - tailSize, tailSize);
  }
}

void pack(Format format, std::size_t lasSize, std::span<const std::byte> records,
          std::vector<std::byte>& las) {
  const std::size_t size = lasSize + format.growth();
  const std::size_t tailSize = size - headSize - sizeof(Fields);
  las.resize(records.size() / size * lasSize);
  std::byte* to = las.data();
  for (const std::byte *from = records.data(), *end = from + records.size(); from != end;
       from += size, to += lasSize) {
    const auto f = load<Fields>(from + headSize);
    std::memcpy(to, from, headSize);
    if (format.extended()) {
      store(to + headSize, std::array{low(f.returnNumber, 4) | f.returns << 4,
                                      low(f.classFlags, 4) | f.scannerFlags << 4, f.classification});
    } else {
      store(to + headSize,
            std::array{low(f.returnNumber, 3) | low(f.returns, 3) << 3 | f.scannerFlags >> 2 << 6,
                       low(f.classification, 5) | f.classFlags << 5});
    }
    copyTail(to + lasSize - tailSize, from + size - tailSize, tailSize);
  }
}

}  // namespace lucerna::cloud::las
