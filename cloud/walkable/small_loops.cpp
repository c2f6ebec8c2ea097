#include <algorithm>
#include <queue>
#include <set>
#include <unordered_map>

#include "cloud/walkable/pruning.h"

namespace lucerna::cloud::walkable {
namespace {

constexpr double shortestLoopMetres = 8;

/// Junctions, and the lengths of the chains between them.
class Network {
public:
  void join(Index a, Index b, double metres) {
    ways_.insert({a, {metres, b}});
    ways_.insert({b, {metres, a}});
  }

  [[nodiscard]] bool leadsWithin(Index from, Index to, double mostMetres) const {
    std::priority_queue<Way, std::vector<Way>, std::greater<>> pending;
    std::set<Index> seen;
    for (pending.emplace(0, from); !pending.empty() && pending.top().first <= mostMetres;) {
      const auto [metres, node] = pending.top();
      pending.pop();
      if (node == to) return true;
      if (!seen.insert(node).second) continue;
      for (auto [way, end] = ways_.equal_range(node); way != end; ++way)
        pending.emplace(metres + way->second.first, way->second.second);
    }
    return false;
  }

private:
  using Way = std::pair<double, Index>;

  std::unordered_multimap<Index, Way> ways_;
};

}  // namespace

void openSmallLoops(Skeleton& skeleton, double coarseness) {
  std::vector<std::pair<double, Skeleton::Chain>> widestFirst;
  for (Skeleton::Chain& chain : skeleton.chains()) {
    double narrowest = INFINITY;
    for (const Index node : chain) narrowest = std::min(narrowest, skeleton.nodes[node].clearanceMetres);
    widestFirst.emplace_back(narrowest, std::move(chain));
  }
  std::ranges::sort(widestFirst, std::greater());

  Network kept;
  for (const auto& [narrowest, chain] : widestFirst) {
    const double metres = skeleton.metresAlong(chain);
    if (kept.leadsWithin(chain.front(), chain.back(), shortestLoopMetres * coarseness - metres)) {
      skeleton.unlink(chain[chain.size() / 2 - 1], chain[chain.size() / 2]);
      // A loop on its own has no other way round, and so keeps its halves.
      if (chain.front() == chain.back()) continue;
      for (std::size_t index = 1; index + 1 < chain.size(); ++index) skeleton.isolate(chain[index]);
    } else {
      kept.join(chain.front(), chain.back(), metres);
    }
  }
}

}  // namespace lucerna::cloud::walkable
