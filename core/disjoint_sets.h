#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace lucerna {

/// Items from 0 up, each in a set of its own until sets are joined.
class DisjointSets {
public:
  /// With a size for each item.
  explicit DisjointSets(std::vector<std::size_t> sizes) : parents_(sizes.size()), sizes_(std::move(sizes)) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  [[nodiscard]] std::size_t items() const { return parents_.size(); }
  [[nodiscard]] bool isRoot(std::uint32_t item) const { return parents_[item] == item; }
  [[nodiscard]] std::size_t sizeOf(std::uint32_t root) const { return sizes_[root]; }
  std::uint32_t rootOf(std::uint32_t item) {
    while (!isRoot(item)) item = parents_[item] = parents_[parents_[item]];
    return item;
  }

  /// The larger set's root stays.
  void join(std::uint32_t a, std::uint32_t b) {
    a = rootOf(a);
    b = rootOf(b);
    if (a == b) return;
    if (sizes_[a] < sizes_[b]) std::swap(a, b);
    parents_[b] = a;
    sizes_[a] += sizes_[b];
  }

private:
  std::vector<std::uint32_t> parents_;
  std::vector<std::size_t> sizes_;
};

}  // namespace lucerna
