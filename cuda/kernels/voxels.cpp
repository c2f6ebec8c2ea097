#include "cuda/kernels/voxels.h"

#include <bit>

#include "core/hash.h"
#include "cuda/executor.h"

namespace lucerna::cuda {
namespace {

constexpr std::uint32_t vacant = ~0U;

/// For each point, the lowest index in its cube. A hash table has a slot for each cube, with such an index.
Buffer<std::uint32_t> firstPoints(Here on, const StoredPosition* positions, std::size_t count, int edgeBits) {
  const Buffer<std::uint32_t> tableBuffer(on.device, std::bit_ceil(count + count / 4 + 1));
  on.device.fill(tableBuffer.data(), std::byte{0xff}, tableBuffer.span().size_bytes());
  Buffer<std::uint32_t> found(on.device, count);
  std::uint32_t* table = tableBuffer.data();
  std::uint32_t* slots = found.data();
  const auto mask = static_cast<std::uint32_t>(tableBuffer.size() - 1);
  forEach(on, count, [=] LUCERNA_PORTABLE(std::size_t at) {
    const auto index = static_cast<std::uint32_t>(at);
    const StoredPosition p = positions[index];
    const auto sharesCube = [&](std::uint32_t other) {
      const StoredPosition q = positions[other];
      return ((p.x ^ q.x) | (p.y ^ q.y) | (p.z ^ q.z)) >> edgeBits == 0;
    };
    // Cubes next to each other get slots next to each other, which the cache likes.
    const StoredPosition cube{p.x >> edgeBits, p.y >> edgeBits, p.z >> edgeBits};
    const std::uint32_t within = (cube.x & 1) | (cube.y & 1) << 1 | (cube.z & 1) << 2;
    auto slot =
        (static_cast<std::uint32_t>(hashOf(StoredPosition{cube.x >> 1, cube.y >> 1, cube.z >> 1})) + within) &
        mask;
    for (std::uint32_t held = peek(table[slot]);;) {
      if (held != vacant && !sharesCube(held)) {
        slot = (slot + 1) & mask;
        held = peek(table[slot]);
        continue;
      }
      if (held < index) break;
      const std::uint32_t before = replace(table[slot], held, index);
      if (before == held) break;
      held = before;
    }
    slots[index] = slot;
  });
  forEach(on, count, [=] LUCERNA_PORTABLE(std::size_t index) { slots[index] = table[slots[index]]; });
  return found;
}

Voxels number(Here on, const StoredPosition* positions, Buffer<std::uint32_t> firstBuffer, int edgeBits) {
  const std::size_t count = firstBuffer.size();
  const Buffer<std::uint32_t> numberBuffer(on.device, count + 1);
  std::uint32_t* firsts = firstBuffer.data();
  std::uint32_t* numbers = numberBuffer.data();
  forEach(on, count + 1, [=] LUCERNA_PORTABLE(std::size_t index) {
    numbers[index] = index < count && firsts[index] == index ? 1 : 0;
  });
  exclusiveSum(on, numberBuffer.span());
  Voxels voxels{{on.device, download(on.device, numbers + count)}, std::move(firstBuffer)};
  StoredPosition* centres = voxels.centres.data();
  forEach(on, count, [=] LUCERNA_PORTABLE(std::size_t index) {
    const auto middle = [edgeBits](std::int32_t value) {
      return (value >> edgeBits << edgeBits) + (1 << edgeBits) / 2;
    };
    const StoredPosition p = positions[index];
    if (firsts[index] == index) centres[numbers[index]] = {middle(p.x), middle(p.y), middle(p.z)};
    firsts[index] = numbers[firsts[index]];
  });
  return voxels;
}

}  // namespace

template <Processor Kind>
Voxels voxelsOf(On<Kind> on, std::span<const StoredPosition> positions, int edgeBits) {
  return number(on, positions.data(), firstPoints(on, positions.data(), positions.size(), edgeBits),
                edgeBits);
}

template Voxels voxelsOf(Here, std::span<const StoredPosition>, int);

}  // namespace lucerna::cuda
