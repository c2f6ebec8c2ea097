#include "cuda/kernels/morton_order.h"

#include <algorithm>
#include <bit>

#include "core/stored_box.h"
#include "cuda/pack.h"

namespace lucerna::cuda {
namespace {

/// Of the octree, in one key above its index.
constexpr int levelsPerKey = (64 - MortonOrder::indexBits) / 3;

StoredBox boundsOf(Here on, std::span<const StoredPosition> positions) {
  // Three rows of lanes hold 32 points, so each lane sees the same axes on every turn.
  constexpr std::size_t turns = 16;
  constexpr std::size_t perTurn = std::size_t{3} * packLanes;
  const auto* values = reinterpret_cast<const std::int32_t*>(positions.data());
  const std::size_t count = 3 * positions.size();
  const Buffer<std::uint64_t> extremeBuffer(on.device, 6);
  on.device.fill(extremeBuffer.data(), std::byte{0xff}, extremeBuffer.span().size_bytes());
  std::uint64_t* extremes = extremeBuffer.data();
  forEachPack(on, (count + turns * perTurn - 1) / (turns * perTurn), [=] LUCERNA_PORTABLE(std::size_t pack) {
    const std::size_t first = pack * turns * perTurn;
    const int length = static_cast<int>(std::min(count - first, std::size_t{turns * perTurn}));
    PerLane<std::int32_t> low[3];
    PerLane<std::int32_t> high[3];
    for (int row = 0; row < 3; ++row) {
      eachLane(
          [&](int lane) { low[row][lane] = high[row][lane] = values[first + (row * packLanes + lane) % 3]; });
    }
    for (int turn = 0; turn < length; turn += perTurn) {
      for (int row = 0; row < 3; ++row) {
        eachLane([&](int lane) {
          const int at = turn + row * packLanes + lane;
          const std::int32_t value = at < length ? (values + first)[at] : low[row][lane];
          low[row][lane] = std::min(low[row][lane], value);
          high[row][lane] = std::max(high[row][lane], value);
        });
      }
    }
    for (int axis = 0; axis < 3; ++axis) {
      // An axis is in one of a lane's rows.
      const auto ofAxis = [axis](const PerLane<std::int32_t>* rows, int lane) {
        return lane % 3 == axis                 ? rows[0][lane]
               : (lane + packLanes) % 3 == axis ? rows[1][lane]
                                                : rows[2][lane];
      };
      const std::int32_t least = leastOfLanes([&](int lane) { return ofAxis(low, lane); });
      const std::int32_t most = mostOfLanes([&](int lane) { return ofAxis(high, lane); });
      eachLane([&](int lane) {
        if (lane > 0) return;
        lower(extremes[axis], least);
        lower(extremes[3 + axis], StoredBox::highest - most);
      });
    }
  });
  const auto found = download(on.device, extremeBuffer.span());
  const auto at = [&](int index) { return static_cast<std::int32_t>(found[index]); };
  return {{at(0), at(1), at(2)},
          {StoredBox::highest - at(3), StoredBox::highest - at(4), StoredBox::highest - at(5)}};
}

/// Some levels of the Morton codes of positions.
struct Levels {
  StoredPosition corner;
  int shift;

  /// As spreadBits, for 10 bits in a word that vectors hold twice as many of.
  LUCERNA_PORTABLE static std::uint32_t spread(std::uint32_t bits) {
    bits = (bits | bits << 16) & 0x030000ffU;
    bits = (bits | bits << 8) & 0x0300f00fU;
    bits = (bits | bits << 4) & 0x030c30c3U;
    return (bits | bits << 2) & 0x09249249U;
  }

  [[nodiscard]] LUCERNA_PORTABLE std::uint64_t key(StoredPosition position, std::size_t index) const {
    const auto x = static_cast<std::uint32_t>(position.x - corner.x) >> shift;
    const auto y = static_cast<std::uint32_t>(position.y - corner.y) >> shift;
    const auto z = static_cast<std::uint32_t>(position.z - corner.z) >> shift;
    const auto code = [&](int from, std::uint32_t mask) -> std::uint64_t {
      return spread(x >> from & mask) << 2 | spread(y >> from & mask) << 1 | spread(z >> from & mask);
    };
    constexpr int lowLevels = levelsPerKey - 10;
    return code(lowLevels, 1023) << 34 | code(0, (1U << lowLevels) - 1) << MortonOrder::indexBits | index;
  }
};

Buffer<std::uint64_t> sortedKeys(Here on, std::span<const StoredPosition> positions, Levels levels) {
  Buffer<std::uint64_t> keyBuffer(on.device, positions.size());
  std::uint64_t* keys = keyBuffer.data();
  const StoredPosition* points = positions.data();
  forEach(on, positions.size(),
          [=] LUCERNA_PORTABLE(std::size_t index) { keys[index] = levels.key(points[index], index); });
  return sorted(on, std::move(keyBuffer), MortonOrder::indexBits);
}

/// A search looks at all points that share a code. Whether that would cost more than sorting further.
bool isCrowded(Here on, std::span<const std::uint64_t> sortedKeys) {
  constexpr std::size_t stride = 256;
  constexpr std::size_t toleratedRun = 64;
  const std::uint64_t* keys = sortedKeys.data();
  const std::size_t count = sortedKeys.size();
  const Buffer<std::uint32_t> crowdingBuffer(on.device, 1);
  on.device.fill(crowdingBuffer.data(), std::byte{0}, sizeof(std::uint32_t));
  std::uint32_t* crowding = crowdingBuffer.data();
  forEach(on, count / stride, [=] LUCERNA_PORTABLE(std::size_t sample) {
    const std::size_t at = sample * stride;
    std::uint32_t runs = 0;
    for (std::size_t run = toleratedRun; at + run < count && runs < 1U << 14; run *= 2) {
      if ((keys[at] ^ keys[at + run]) >> MortonOrder::indexBits != 0) break;
      runs = static_cast<std::uint32_t>(run / toleratedRun);
    }
    if (runs > 0) increment(*crowding, runs);
  });
  return download(on.device, crowding) > count / stride;
}

/// Sorts by the coarse levels, and keeps the order of the fine keys where those are equal.
Buffer<std::uint64_t> sortedAgain(Here on, const StoredPosition* points,
                                  std::span<const std::uint64_t> fineKeys, Levels levels) {
  Buffer<std::uint64_t> keyBuffer(on.device, fineKeys.size());
  std::uint64_t* keys = keyBuffer.data();
  const std::uint64_t* fine = fineKeys.data();
  forEach(on, fineKeys.size(), [=] LUCERNA_PORTABLE(std::size_t at) {
    keys[at] = levels.key(points[MortonOrder::indexOf(fine[at])], at);
  });
  keyBuffer = sorted(on, std::move(keyBuffer), MortonOrder::indexBits);
  keys = keyBuffer.data();
  forEach(on, fineKeys.size(),
          [=] LUCERNA_PORTABLE(std::size_t at) { keys[at] = fine[MortonOrder::indexOf(keys[at])]; });
  return keyBuffer;
}

}  // namespace

template <Processor Kind>
MortonOrder mortonOrder(On<Kind> on, std::span<const StoredPosition> positions) {
  const auto [low, high] = boundsOf(on, positions);
  const auto extent = static_cast<std::uint32_t>(std::max({high.x - low.x, high.y - low.y, high.z - low.z}));
  const Levels coarse{low, std::max(static_cast<int>(std::bit_width(extent)) - levelsPerKey, 0)};
  MortonOrder order{sortedKeys(on, positions, coarse), low};
  if (coarse.shift == 0 || !isCrowded(on, order.keys.span())) return order;

  // Far outliers have made the cubes too large.
  order.keys = {};
  const Buffer<std::uint64_t> fine =
      sortedKeys(on, positions, {low, std::max(coarse.shift - levelsPerKey, 0)});
  return {sortedAgain(on, positions.data(), fine.span(), coarse), low};
}

template MortonOrder mortonOrder(Here, std::span<const StoredPosition>);

}  // namespace lucerna::cuda
