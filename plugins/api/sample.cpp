#include "plugins/api/sample.h"

#include <algorithm>
#include <mutex>

#include "cloud/parallel.h"
#include "core/error.h"
#include "core/hash.h"

namespace lucerna::plugins {

StoredBox Sample::mainBounds() const {
  StoredBox box;
  std::vector<std::int32_t> values(positions.size());
  for (const auto axis : {&StoredPosition::x, &StoredPosition::y, &StoredPosition::z}) {
    std::ranges::transform(positions, values.begin(), axis);
    const auto outer = static_cast<std::ptrdiff_t>(values.size() / 100);
    std::ranges::nth_element(values, values.begin() + outer);
    box.min.*axis = values[outer];
    std::ranges::nth_element(values, values.end() - 1 - outer);
    box.max.*axis = values.end()[-1 - outer];
  }
  return box;
}

Sample sampleOf(const GridScan& scan, std::size_t most, Progress& progress) {
  Sample sample;
  std::optional<StoredPosition> any;
  std::mutex mutex;
  // A point is kept if its hash starts with this many zeros. It rises until the sample fits.
  std::atomic<int> zeros = 0;
  const auto isDropped = [](StoredPosition position, int wanted) {
    return std::countl_zero(hashOf(position)) < wanted;
  };
  const auto thin = [&] {
    std::ranges::sort(sample.positions, {}, [](StoredPosition p) { return std::tuple(p.x, p.y, p.z); });
    sample.positions.erase(std::ranges::unique(sample.positions).begin(), sample.positions.end());
    while (sample.positions.size() > most) {
      std::erase_if(sample.positions,
                    [&, wanted = ++zeros](StoredPosition p) { return isDropped(p, wanted); });
    }
  };
  // With all points taking part, the count tells where to start.
  if (scan.input().isWhole())
    zeros = static_cast<int>(std::bit_width(scan.input().points->info().points / (most + most / 8)));

  const GridScan::Blocks blocks = scan.blocksIn(wholeGrid);
  progress.begin("Sampling " + scan.input().name, blocks.size());
  cloud::forEachIndex(blocks.size(), cloud::availableThreads(), [&](std::size_t index, unsigned) {
    std::vector<StoredPosition> kept;
    std::size_t seen = 0;
    std::optional<StoredPosition> first;
    scan.read(blocks[index],
              [&, wanted = zeros.load()](StoredPosition position, const std::byte*, std::uint32_t) {
                if (seen++ == 0) first = position;
                if (!isDropped(position, wanted)) kept.push_back(position);
              });
    const std::scoped_lock lock(mutex);
    sample.pointsTakingPart += seen;
    if (first) any = first;
    std::ranges::remove_copy_if(kept, std::back_inserter(sample.positions),
                                [&](StoredPosition p) { return isDropped(p, zeros); });
    if (sample.positions.size() > 2 * most) thin();
    progress.advance();
  });
  thin();
  if (!any) refuseEmpty(scan.input());
  // A scan of very many copies of a few points.
  if (sample.positions.empty()) sample.positions = {*any};
  sample.share = std::ldexp(1.0, -zeros);
  return sample;
}

void refuseEmpty(const InputScan& scan) {
  throw Error("No point of '{}' takes part. Choose a region that covers some of it, or leave out less.",
              scan.name);
}

}  // namespace lucerna::plugins
