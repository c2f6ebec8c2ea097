#include "plugins/retrieval/kernels/clock_matching.h"

#include <bit>

#include "cuda/pack.h"

namespace lucerna::retrieval {
namespace {

using namespace cuda;

/// A pack takes this many shapes view by view, so that one view of the query stays in the nearest cache.
constexpr std::size_t shapesInPack = lanes * lanes / 16;

LUCERNA_PORTABLE inline std::uint8_t lesser(std::uint8_t a, std::uint8_t b) {
  return a < b ? a : b;
}

/// Adds the distances between one view of some shapes and the query's view that meets it in each pose.
/// A loop for each shape would end too soon to be predicted. So one sum runs through all their bins, modulo
/// 256, and what a shape shares with the query is the difference between two of its values.
LUCERNA_PORTABLE inline void addView(const ByPose* counts, const ByPose& totals, const LibraryView& library,
                                     std::size_t firstSlot, std::size_t shapes, PerLane<float>* sums) {
  const auto* rows = reinterpret_cast<const std::uint8_t*>(counts);
  PerLane<std::uint8_t> running;
  PerLane<std::uint8_t> atEnds[shapesInPack];
  eachLane([&](int pose) { running[pose] = 0; });
  std::size_t ended = 0;
  // Given the number of groups, g++ would jam two of them together, and then make no vectors.
  for (const BinGroup* next = library.groups + library.starts[firstSlot]; ended != shapes; ++next) {
    const BinGroup& group = *next;
    const std::size_t endsView = group.rows[0] & BinGroup::endsView;
    const std::uint8_t* row[] = {rows + group.rows[0] - endsView, rows + group.rows[1], rows + group.rows[2],
                                 rows + group.rows[3]};
    const std::uint8_t count[] = {group.counts[0], group.counts[1], group.counts[2], group.counts[3]};

    eachLane([&](int pose) {
      const auto inBoth = [&](int bin) { return lesser(count[bin], row[bin][pose]); };
      running[pose] =
          static_cast<std::uint8_t>(running[pose] + inBoth(0) + inBoth(1) + inBoth(2) + inBoth(3));
      atEnds[ended % shapesInPack][pose] = running[pose];
    });
    ended += endsView;
  }
  PerLane<std::uint8_t> before;
  eachLane([&](int pose) { before[pose] = 0; });
  for (std::size_t shape = 0; shape < shapes; ++shape) {
    const std::int32_t total = library.totals[firstSlot + shape];
    eachLane([&](int pose) {
      const std::int32_t shared = static_cast<std::uint8_t>(atEnds[shape][pose] - before[pose]);
      const std::int32_t ofQuery = totals.each[pose];
      const auto most = static_cast<float>(total > ofQuery ? total : ofQuery);
      const float distance = 1 - static_cast<float>(shared) / most;
      sums[shape][pose] += most > 0 ? distance : 0;
      before[pose] = atEnds[shape][pose];
    });
  }
}

}  // namespace

template <Processor Kind>
void matchClocks(On<Kind> on, QueryView query, LibraryView library, float* distances) {
  forEachPack(on, (library.shapes + shapesInPack - 1) / shapesInPack, [=] LUCERNA_PORTABLE(std::size_t pack) {
    const std::size_t first = pack * shapesInPack;
    const std::size_t count = library.shapes - first < shapesInPack ? library.shapes - first : shapesInPack;
    PerLane<float> sums[shapesInPack];
    for (std::size_t shape = 0; shape < count; ++shape) eachLane([&](int pose) { sums[shape][pose] = 0; });
    for (std::size_t view = 0; view < viewCount; ++view) {
      addView(query.counts + view * mostWords, query.totals[view], library, view * library.shapes + first,
              count, sums);
    }
    for (std::size_t shape = 0; shape < count; ++shape) {
      // Floats that are not negative are in the order of their bits.
      distances[first + shape] = std::bit_cast<float>(
          leastOfLanes([&](int pose) { return std::bit_cast<std::int32_t>(sums[shape][pose]); }));
    }
  });
}

template void matchClocks(Here, QueryView, LibraryView, float*);

}  // namespace lucerna::retrieval
