#include <algorithm>
#include <queue>

#include "cloud/walkable/pruning.h"

namespace lucerna::cloud::walkable {
namespace {

/// A fire that is lit along the floor's border, and runs down the skeleton from its ends. It passes a
/// junction once all other branches have burnt, and never enters a loop. How much later than the clearance it
/// comes is the erosion thickness of Liu, Chambers, Letscher and Ju (2011): how far the floor reaches beyond
/// a node's own circle.
struct Fire {
  explicit Fire(const Skeleton& skeleton)
      : metres(skeleton.size()),
        onward(skeleton.size(), none),
        lastFrom(skeleton.size(), {none, none}),
        burnt(skeleton.size()) {
    using Front = std::pair<double, Index>;
    std::priority_queue<Front, std::vector<Front>, std::greater<>> fronts;
    std::vector<std::size_t> unburntLinks(skeleton.size());
    const auto light = [&](Index node) {
      metres[node] = std::max(metres[node], skeleton.nodes[node].clearanceMetres);
      fronts.emplace(metres[node], node);
    };
    for (Index node = 0; node < skeleton.size(); ++node) {
      unburntLinks[node] = skeleton.nodes[node].links.size();
      if (unburntLinks[node] == 1) light(node);
    }
    while (!fronts.empty()) {
      const Index node = fronts.top().second;
      fronts.pop();
      burnt[node] = true;
      order.push_back(node);
      for (const Index next : skeleton.nodes[node].links) {
        if (burnt[next]) continue;
        onward[node] = next;
        lastFrom[next] = {node, lastFrom[next][0]};
        metres[next] = std::max(metres[next], metres[node] + skeleton.metresBetween(node, next));
        if (--unburntLinks[next] == 1) light(next);
      }
    }
  }

  std::vector<double> metres;
  std::vector<Index> onward;                   ///< `none` in loops, and where a tree's fire goes out.
  std::vector<std::array<Index, 2>> lastFrom;  ///< The last to arrive, and the one before.
  std::vector<bool> burnt;
  std::vector<Index> order;
};

}  // namespace

void trimUnscannedEnds(Skeleton& skeleton, const Floor& floor) {
  for (Index end = 0; end < skeleton.size(); ++end) {
    Index node = end;
    while (skeleton.nodes[node].links.size() == 1 &&
           floor.cells[skeleton.nodes[node].cell].gap > Floor::samplingGap) {
      const Index next = skeleton.nodes[node].links.front();
      skeleton.isolate(node);
      node = next;
    }
  }
}

void pruneSpurs(Skeleton& skeleton, double coarseness) {
  const Fire fire(skeleton);
  // A square corner reaches 0.41 times the clearance beyond the circle. Only those of a wide space get a
  // line.
  const auto reaches = [&](Index node, double share, double leastMetres, double ampleMetres) {
    const double clearance = skeleton.nodes[node].clearanceMetres;
    return fire.metres[node] - clearance >=
           std::clamp(share * clearance, leastMetres * coarseness, ampleMetres * coarseness);
  };
  const auto isShortOfEnd = [&](Index node) { return reaches(node, 0.5, 0.4, 1.5); };
  const auto isCorner = [&](Index node) { return reaches(node, 0.2, 0.6, 2); };
  const auto isBranch = [&](Index node) { return reaches(node, 0.7, 1.3, 2); };

  std::vector<bool> dropped(skeleton.size());
  // A lone, compact room has no branch at all. It keeps the lines to its corners, as far as they have this
  // clearance.
  std::vector<double> ampleClearance(skeleton.size(), INFINITY);
  for (auto next = fire.order.rbegin(); next != fire.order.rend(); ++next) {
    const Index node = *next;
    const Index stem = fire.onward[node];
    if (stem == none) {
      if (!isBranch(node)) ampleClearance[node] = skeleton.nodes[node].clearanceMetres / 2;
      continue;
    }
    ampleClearance[node] = ampleClearance[stem];
    const auto [last, lastButOne] = fire.lastFrom[stem];
    const bool continues =
        fire.burnt[stem] && (node == last || (node == lastButOne && fire.onward[stem] == none));
    const bool inLoneRoom = skeleton.nodes[node].clearanceMetres >= ampleClearance[node];
    const bool wanted =
        continues ? isShortOfEnd(node) || inLoneRoom : isBranch(node) || (inLoneRoom && isCorner(node));
    dropped[node] = dropped[stem] || !wanted;
  }
  for (Index node = 0; node < skeleton.size(); ++node) {
    if (dropped[node]) skeleton.isolate(node);
  }
}

}  // namespace lucerna::cloud::walkable
