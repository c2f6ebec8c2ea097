#include "plugins/api/statistics.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "cloud/parallel.h"

namespace lucerna::plugins {
namespace {

constexpr std::size_t pieceSize = 1 << 15;
constexpr std::size_t bins = 100;

/// Each has tables to clear and to add up.
unsigned workersFor(const FieldValues& field) {
  return static_cast<unsigned>(
      std::min<std::uint64_t>(field.size() / 400'000 + 1, cloud::availableThreads()));
}

/// A float's bits, so that they are in the order of the values.
std::uint32_t ordinalOf(float value) {
  const auto bits = std::bit_cast<std::int32_t>(value);
  return bits ^ (bits >> 31 | 0x80000000U);
}

float valueOf(std::uint32_t ordinal) {
  return std::bit_cast<float>(ordinal >> 31 != 0 ? ordinal ^ 0x80000000U : ~ordinal);
}

/// Counts of one half of ordinals, kept for each worker.
class Counts {
public:
  explicit Counts(unsigned workers) : counts_(workers * size) {}

  [[nodiscard]] std::uint64_t* of(unsigned worker) { return &counts_[worker * size]; }
  void addUp() {
    for (std::size_t at = size; at < counts_.size(); ++at) counts_[at % size] += counts_[at];
    counts_.resize(size);
    std::inclusive_scan(counts_.begin(), counts_.end(), counts_.begin());
  }

  [[nodiscard]] std::uint64_t below(std::uint32_t half) const { return half == 0 ? 0 : counts_[half - 1]; }
  [[nodiscard]] std::uint32_t halfOf(std::uint64_t rank) const {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(counts_, rank) - counts_.begin());
  }

  static constexpr std::size_t size = 1 << 16;

private:
  std::vector<std::uint64_t> counts_;
};

struct Sums {
  double values = 0;
  double squares = 0;
  float least = INFINITY;
  float most = -INFINITY;
};

/// 1, 2 or 5 times a power of ten, or 3 or 1.5 times, so that little of the scale is wasted.
double roundedUp(double value) {
  if (!(value > 0)) return 1;
  const double power = std::pow(10.0, std::floor(std::log10(value)));
  for (const double factor : {1.0, 1.5, 2.0, 3.0, 5.0}) {
    if (factor * power >= value) return factor * power;
  }
  return 10 * power;
}

Histogram emptyHistogram(const Counts& highs, Field::Scale scale) {
  const std::uint64_t count = highs.below(Counts::size);
  const auto about = [&](std::uint64_t rank) { return std::abs(valueOf(highs.halfOf(rank) << 16 | 0x8000)); };
  if (scale == Field::Scale::Magnitude) {
    const bool isMostlyZero = about(count - 1 - count / 100) < 1e-30;
    const double to = isMostlyZero ? about(count - 1) : about(count - 1 - count / 100);
    return {0, roundedUp(to < 1e-30 ? 0 : to), std::vector<std::uint64_t>(bins)};
  }
  // What is exactly 0 has no say, since a map of changes is mostly that.
  const std::uint64_t negative = highs.below(0x7fff);
  const std::uint64_t positive = count - highs.below(0x8001);
  const double to = roundedUp(
      std::max(negative > 0 ? about(negative / 20) : 0, positive > 0 ? about(count - 1 - positive / 20) : 0));
  return {-to, to, std::vector<std::uint64_t>(bins + 1)};
}

}  // namespace

void forEachPiece(const FieldValues& field, Progress& progress,
                  const std::function<void(std::uint64_t, std::span<float>, unsigned)>& visit) {
  cloud::forEachIndex(
      (field.size() + pieceSize - 1) / pieceSize, workersFor(field), [&](std::size_t piece, unsigned worker) {
        const std::uint64_t first = piece * pieceSize;
        std::vector<float> values = field.read(first, std::min(pieceSize, field.size() - first));
        visit(first, values, worker);
        progress.advance(values.size());
      });
}

Statistics statisticsOf(const FieldValues& field, Field::Scale scale, Progress& progress) {
  progress.begin("Summing up", 2 * field.size());
  const unsigned workers = workersFor(field);
  Counts highs(workers);
  // By piece, so that the sums do not depend on which worker took which.
  std::vector<Sums> sums(field.size() / pieceSize + 1);
  forEachPiece(field, progress, [&](std::uint64_t first, std::span<float> values, unsigned worker) {
    Sums own;
    std::uint64_t* counts = highs.of(worker);
    for (const float value : values) {
      if (std::isnan(value)) continue;
      own = {own.values + value, own.squares + double{value} * value, std::min(own.least, value),
             std::max(own.most, value)};
      ++counts[ordinalOf(value) >> 16];
    }
    sums[first / pieceSize] = own;
  });
  highs.addUp();
  Statistics found{.count = highs.below(Counts::size),
                   .histogram = {.counts = std::vector<std::uint64_t>(bins)}};
  if (found.count == 0) return found;
  const auto count = static_cast<double>(found.count);
  for (const Sums& own : sums) {
    found.mean += own.values / count;
    found.meanSquared += own.squares / count;
  }
  found.least = std::ranges::min(sums, {}, &Sums::least).least;
  found.most = std::ranges::max(sums, {}, &Sums::most).most;

  // The high halves of the wanted values are known now, and their low halves are counted next.
  const std::array<double, 2> places{0.5 * (count - 1), 0.95 * (count - 1)};
  std::array<std::uint64_t, 4> ranks{};
  std::vector<Counts> lows;
  std::vector<std::uint8_t> lowsOf(Counts::size);  // From 1.
  for (std::size_t at = 0; at < ranks.size(); ++at) {
    ranks[at] = std::min(static_cast<std::uint64_t>(places[at / 2]) + at % 2, found.count - 1);
    std::uint8_t& which = lowsOf[highs.halfOf(ranks[at])];
    if (which == 0) {
      lows.emplace_back(workers);
      which = static_cast<std::uint8_t>(lows.size());
    }
  }
  Histogram& histogram = found.histogram = emptyHistogram(highs, scale);
  const auto last = static_cast<double>(histogram.counts.size() - 1);
  const double binsPerUnit = (last + 1) / (histogram.to - histogram.from);
  std::vector<std::vector<std::uint64_t>> binned(workers, histogram.counts);
  forEachPiece(field, progress, [&](std::uint64_t /*first*/, std::span<float> values, unsigned worker) {
    for (const float value : values) {
      if (std::isnan(value)) continue;
      ++binned[worker]
              [static_cast<int>(std::min(std::max((value - histogram.from) * binsPerUnit, 0.0), last))];
      const std::uint32_t ordinal = ordinalOf(value);
      if (const std::uint8_t which = lowsOf[ordinal >> 16]; which != 0)
        ++lows[which - 1].of(worker)[ordinal & 0xffff];
    }
  });
  for (const auto& own : binned)
    std::ranges::transform(histogram.counts, own, histogram.counts.begin(), std::plus());
  for (Counts& low : lows) low.addUp();

  const auto valueAt = [&](std::uint64_t rank) -> double {
    const std::uint32_t high = highs.halfOf(rank);
    return valueOf(high << 16 | lows[lowsOf[high] - 1].halfOf(rank - highs.below(high)));
  };
  found.median = std::lerp(valueAt(ranks[0]), valueAt(ranks[1]), places[0] - std::floor(places[0]));
  found.percentile95 = std::lerp(valueAt(ranks[2]), valueAt(ranks[3]), places[1] - std::floor(places[1]));
  return found;
}

}  // namespace lucerna::plugins
