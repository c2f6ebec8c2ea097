#include "cloud/walkable/skeleton.h"

#include <algorithm>

namespace lucerna::cloud::walkable {

double Skeleton::metresAlong(const Chain& chain) const {
  double metres = 0;
  for (std::size_t index = 1; index < chain.size(); ++index)
    metres += metresBetween(chain[index - 1], chain[index]);
  return metres;
}

std::vector<Skeleton::Chain> Skeleton::chains() const {
  std::vector<Chain> found;
  std::vector<bool> passed(nodes.size());
  const auto isInner = [&](Index node) { return nodes[node].links.size() == 2; };
  const auto follow = [&](Index start, Index next) {
    Chain& chain = found.emplace_back(Chain{start, next});
    while (chain.back() != start && isInner(chain.back())) {
      passed[chain.back()] = true;
      const std::vector<Index>& links = nodes[chain.back()].links;
      chain.push_back(links[links[0] == chain[chain.size() - 2] ? 1 : 0]);
    }
  };
  for (Index node = 0; node < size(); ++node) {
    if (isInner(node)) continue;
    for (const Index next : nodes[node].links) {
      if (isInner(next) ? !passed[next] : node < next) follow(node, next);
    }
  }
  for (Index node = 0; node < size(); ++node) {
    if (isInner(node) && !passed[node]) follow(node, nodes[node].links.front());
  }
  return found;
}

void Skeleton::isolate(Index node) {
  while (!nodes[node].links.empty()) unlink(node, nodes[node].links.back());
}

void Skeleton::unlink(Index a, Index b) {
  std::erase(nodes[a].links, b);
  std::erase(nodes[b].links, a);
}

}  // namespace lucerna::cloud::walkable
