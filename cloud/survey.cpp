#include "cloud/survey.h"

#include <algorithm>
#include <limits>

#include "cloud/bytes.h"
#include "cloud/parallel.h"

namespace lucerna::cloud {
namespace {

struct Range {
  double min = std::numeric_limits<double>::infinity();
  double max = -std::numeric_limits<double>::infinity();

  void extend(const Range& other) {
    min = std::min(min, other.min);
    max = std::max(max, other.max);
  }
};

/// Leaves out NaN.
template <class Value>
Range rangeOf(const std::byte* first, std::size_t stride, std::size_t count) {
  using Limits = std::numeric_limits<Value>;
  // Two halves at once, so that a comparison need not wait for the one before.
  std::array<Value, 2> low{Limits::max(), Limits::max()};
  std::array<Value, 2> high{Limits::lowest(), Limits::lowest()};
  const std::byte* second = first + count / 2 * stride;
  for (std::size_t at = 0, end = (count + 1) / 2 * stride; at < end; at += stride) {
    const auto a = load<Value>(first + at);
    const auto b = load<Value>(second + at);
    low = {std::min(low[0], a), std::min(low[1], b)};
    high = {std::max(high[0], a), std::max(high[1], b)};
  }
  return {static_cast<double>(std::min(low[0], low[1])), static_cast<double>(std::max(high[0], high[1]))};
}

/// One thread's share of a survey.
struct Tally {
  std::uint64_t points = 0;
  std::uint64_t skipped = 0;
  std::vector<std::array<Range, 3>> ranges;  ///< By attribute and element.

  void add(const PointLayout& layout, std::span<const std::byte> records) {
    constexpr std::size_t tile = 512;  // Stays in the nearest cache for all attributes.
    const std::size_t stride = layout.recordSize();
    const std::size_t count = records.size() / stride;
    points += count;
    for (std::size_t first = 0; first < count; first += tile) {
      auto range = ranges.begin();
      for (const Attribute& attribute : layout.attributes()) {
        const std::byte* values = &records[first * stride + attribute.byteOffset];
        visitType(attribute.type, [&]<class Value>(Value) {
          for (std::size_t element = 0; element < attribute.elements; ++element) {
            (*range)[element].extend(
                rangeOf<Value>(values + element * sizeof(Value), stride, std::min(tile, count - first)));
          }
        });
        ++range;
      }
    }
  }
};

Survey summarise(ScanInfo info, std::span<const Tally> tallies) {
  std::uint64_t skipped = 0;
  info.points = 0;
  for (const Tally& tally : tallies) {
    info.points += tally.points;
    skipped += tally.skipped;
  }
  for (std::size_t index = 0; index < info.layout.attributes().size(); ++index) {
    for (std::size_t element = 0; element < 3; ++element) {
      Range range;
      for (const Tally& tally : tallies) range.extend(tally.ranges[index][element]);
      if (range.min <= range.max) info.layout.setRange(index, element, range.min, range.max);
    }
  }
  const Attribute& position = info.layout.attributes().front();
  const auto toScan = [&](const std::array<double, 3>& steps) -> Vector {
    return Vector(steps.data()).cwiseProduct(info.quantisation.scale) + info.quantisation.offset;
  };
  info.bounds = info.points == 0 ? Box() : Box(toScan(position.min), toScan(position.max));
  return {std::move(info), skipped};
}

}  // namespace

Survey survey(
    const PointSource& source, Progress& progress, unsigned threads,
    const std::function<void(std::span<const std::byte>, std::size_t block, unsigned worker)>& visit) {
  const PointLayout& layout = source.info().layout;
  std::vector<Tally> tallies(threads);
  for (Tally& tally : tallies) tally.ranges.resize(layout.attributes().size());
  forEachIndex(source.blockCount(), threads, [&](std::size_t block, unsigned worker) {
    Tally& tally = tallies[worker];
    tally.skipped += source.read(block, [&](std::span<const std::byte> records) {
      progress.advance(0);
      tally.add(layout, records);
      if (visit) visit(records, block, worker);
    });
    progress.advance();
  });
  return summarise(source.info(), tallies);
}

}  // namespace lucerna::cloud
