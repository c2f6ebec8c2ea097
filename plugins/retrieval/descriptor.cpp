#include "plugins/retrieval/descriptor.h"

#include <algorithm>

namespace lucerna::retrieval {

void Descriptor::setView(int index, std::vector<std::uint16_t> words) {
  std::ranges::sort(words);
  for (auto first = words.begin(); first != words.end();) {
    const auto end = std::upper_bound(first, words.end(), *first);
    bins.push_back({*first, static_cast<std::uint16_t>(end - first)});
    first = end;
  }
  starts[index + 1] = static_cast<std::uint16_t>(bins.size());
}

bool Descriptor::isSound() const {
  if (starts.front() != 0 || starts.back() != bins.size() || !std::ranges::is_sorted(starts)) return false;
  for (int index = 0; index < viewCount; ++index) {
    std::int64_t total = 0;
    for (const Bin bin : view(index)) {
      if (bin.word >= mostWords || bin.count == 0) return false;
      total += bin.count;
    }
    if (total > mostFeaturesInView) return false;
  }
  return true;
}

}  // namespace lucerna::retrieval
