#include "cloud/octree/sort_keys.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace lucerna::cloud::octree {
namespace {

using Keys = std::span<std::uint64_t>;

constexpr int digitBits = 11;

/// A radix sort by the highest digits, the least significant of them first.
template <int digits>
void sortByTop(Keys keys, std::uint64_t* scratch) {
  const auto digitOf = [](std::uint64_t key, int digit) {
    return key >> (64 - (digits - digit) * digitBits) & ((1 << digitBits) - 1);
  };
  std::array<std::array<std::uint32_t, 1 << digitBits>, digits> places{};
  for (const std::uint64_t key : keys) {
#pragma GCC unroll 3
    for (int digit = 0; digit < digits; ++digit) ++places[digit][digitOf(key, digit)];
  }
  std::uint64_t* from = keys.data();
#pragma GCC unroll 3
  for (int digit = 0; digit < digits; ++digit) {
    auto& next = places[digit];
    if (next[digitOf(*from, digit)] == keys.size()) continue;
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
    for (const std::uint64_t key : Keys(from, keys.size())) scratch[next[digitOf(key, digit)]++] = key;
    std::swap(from, scratch);
  }
  if (from != keys.data()) std::copy_n(from, keys.size(), keys.begin());
}

}  // namespace

void sortKeys(Keys keys, std::uint64_t* scratch, int bits) {
  if (keys.empty()) return;
  if (bits <= 2 * digitBits) {
    sortByTop<2>(keys, scratch);
    return;
  }
  // Three digits are 2048 cells a side, and few points share one.
  sortByTop<3>(keys, scratch);
  const auto tied = [](std::uint64_t a, std::uint64_t b) { return (a ^ b) >> (64 - 3 * digitBits) == 0; };
  const hwy::Sorter sorter;
  for (auto first = keys.begin(); (first = std::adjacent_find(first, keys.end(), tied)) != keys.end();) {
    const auto end =
        std::find_if_not(first, keys.end(), [&](std::uint64_t key) { return tied(*first, key); });
    if (end - first < 32) {
      std::sort(first, end);
    } else {
      sorter(&*first, end - first, hwy::SortAscending());
    }
    first = end;
  }
}

}  // namespace lucerna::cloud::octree
