#pragma once

#include <algorithm>
#include <limits>

#include "plugins/retrieval/view_sphere.h"

namespace lucerna::tests {

/// Equations 3.1 and 3.2 as the paper writes them, with its layout: a dense query and sparse shapes.
class PlainClockMatching {
public:
  explicit PlainClockMatching(const retrieval::Descriptor& query) : counts_(retrieval::viewCount) {
    for (int view = 0; view < retrieval::viewCount; ++view) {
      for (const retrieval::Bin bin : query.view(view)) {
        counts_[view][bin.word] = static_cast<std::uint8_t>(bin.count);
        totals_[view] += bin.count;
      }
    }
  }

  [[nodiscard]] float distanceTo(const retrieval::Descriptor& shape) const {
    float least = std::numeric_limits<float>::max();
    for (const auto& permutation : retrieval::permutations()) {
      float sum = 0;
      for (int view = 0; view < retrieval::viewCount; ++view) {
        const auto& counts = counts_[permutation[view]];
        int shared = 0;
        int total = 0;
        for (const retrieval::Bin bin : shape.view(view)) {
          shared += std::min<int>(bin.count, counts[bin.word]);
          total += bin.count;
        }
        const int most = std::max(total, totals_[permutation[view]]);
        if (most > 0) sum += 1 - static_cast<float>(shared) / static_cast<float>(most);
      }
      least = std::min(least, sum);
    }
    return least;
  }

private:
  std::vector<std::array<std::uint8_t, retrieval::mostWords>> counts_;
  std::array<int, retrieval::viewCount> totals_{};
};

}  // namespace lucerna::tests
