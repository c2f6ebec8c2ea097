#include "cloud/walkable/waypoints.h"

#include <algorithm>
#include <set>
#include <utility>

namespace lucerna::cloud::walkable {
namespace {

using Chain = Skeleton::Chain;

constexpr double spacingMetres = 1.4;
constexpr double smoothingMetres = 0.7;
constexpr double ampleClearanceMetres = 0.5;
constexpr double mostOffFloorMetres = 0.35;

/// Thinning splits a crossing into forks that lie close together. This makes their chains start from the node
/// halfway between them.
std::vector<Chain> withCrossingsJoined(const Skeleton& skeleton, double coarseness) {
  std::vector<Chain> chains = skeleton.chains();
  std::ranges::stable_sort(chains, {}, &Chain::size);
  std::map<Index, std::vector<Chain*>> chainsAt;
  for (Chain& chain : chains) {
    chainsAt[chain.front()].push_back(&chain);
    chainsAt[chain.back()].push_back(&chain);
  }
  for (Chain& link : chains) {
    const Index a = link.front();
    const Index b = link.back();
    const double clearance = std::min(skeleton.nodes[a].clearanceMetres, skeleton.nodes[b].clearanceMetres);
    if (a == b || chainsAt[a].size() < 3 || chainsAt[b].size() < 3 ||
        skeleton.metresAlong(link) > std::clamp(clearance, coarseness, 2 * coarseness))
      continue;
    const auto middle = link.begin() + std::ssize(link) / 2;
    std::vector<Chain*> joined;
    for (const Chain& half :
         {Chain(link.begin(), middle + 1), Chain(link.rbegin(), std::reverse_iterator(middle))}) {
      for (Chain* chain : std::exchange(chainsAt[half.front()], {})) {
        if (chain == &link) continue;
        if (chain->back() != half.front()) std::ranges::reverse(*chain);
        chain->insert(chain->end(), half.begin() + 1, half.end());
        joined.push_back(chain);
      }
    }
    chainsAt[*middle] = std::move(joined);
    link.clear();
  }
  std::erase(chains, Chain{});
  return chains;
}

struct Spot {
  Index cell;
  Vector position;
};

class WaypointPlacer {
public:
  WaypointPlacer(const Floor& floor, const Skeleton& skeleton) : floor_(floor), skeleton_(skeleton) {}

  void add(const Chain& chain) {
    spots_.clear();
    std::vector<double> along;
    for (std::size_t index = 0; index < chain.size(); ++index) {
      spots_.push_back(smoothed(chain, index));
      along.push_back(
          index == 0 ? 0 : along.back() + (spots_[index].position - spots_[index - 1].position).norm());
    }
    const long fewest = chain.front() == chain.back() ? 3 : 1;
    const long pieces =
        std::max(fewest, std::lround(along.back() / (spacingMetres * floor_.coarseness()) + 0.1));
    std::size_t from = 0;
    for (long piece = 1; piece < pieces; ++piece) {
      const double metres = along.back() * static_cast<double>(piece) / static_cast<double>(pieces);
      const auto to = static_cast<std::size_t>(std::ranges::lower_bound(along, metres) - along.begin());
      join(std::exchange(from, to), to);
    }
    join(from, chain.size() - 1);
  }

  [[nodiscard]] LineGraph graph() const { return {points_, {edges_.begin(), edges_.end()}}; }

private:
  /// The cell that a straight walk to the column of `goal` ends in, or `none` if a cell on the way is not
  /// acceptable. `accept` also receives the share of the way.
  template <class Accept>
  [[nodiscard]] Index walk(Index cell, const Vector& goal, Accept accept) const {
    const Eigen::Array2d way =
        ((goal - floor_.position(cell)).head<2>() / floor_.columns.widthMetres()).array().round();
    const Eigen::Array2d steps = way.abs();
    for (Eigen::Array2d done(0, 0); done.sum() < steps.sum();) {
      const int axis = (done.x() + 0.5) * steps.y() < (done.y() + 0.5) * steps.x() ? 0 : 1;
      done[axis] += 1;
      cell = floor_.cells[cell].beside[way[axis] > 0 ? axis : opposite(axis)];
      if (cell == none || !accept(cell, done.sum() / steps.sum())) return none;
    }
    return cell;
  }

  /// What smoothing and short cuts must leave of a clearance.
  [[nodiscard]] double neededOf(double clearanceMetres) const {
    const double width = floor_.columns.widthMetres();
    return std::max(1.1 * width, std::min(clearanceMetres - 0.7 * width, ampleClearanceMetres));
  }

  [[nodiscard]] Spot smoothed(const Chain& chain, std::size_t index) const {
    const Skeleton::Node& node = skeleton_.nodes[chain[index]];
    const auto widest = static_cast<std::size_t>(std::max(smoothingMetres, node.clearanceMetres) /
                                                 floor_.columns.widthMetres());
    const double needed = neededOf(node.clearanceMetres);
    for (std::size_t reach = std::min({widest, std::size_t{20}, index, chain.size() - 1 - index}); reach > 0;
         reach /= 2) {
      Vector sum = Vector::Zero();
      for (std::size_t other = index - reach; other <= index + reach; ++other)
        sum += skeleton_.nodes[chain[other]].position;
      const Vector mean = sum / static_cast<double>(2 * reach + 1);
      const Index cell =
          walk(node.cell, mean, [&](Index on, double) { return floor_.clearanceMetres(on) >= needed; });
      if (floor_.isWalkable(cell)) return {cell, {mean.x(), mean.y(), floor_.position(cell).z()}};
    }
    return {node.cell, node.position};
  }

  [[nodiscard]] bool isStraight(std::size_t from, std::size_t to) const {
    double narrowest = INFINITY;
    for (std::size_t index = from; index <= to; ++index)
      narrowest = std::min(narrowest, floor_.clearanceMetres(spots_[index].cell));
    const double needed = neededOf(narrowest);
    const auto accept = [&](Index cell, double share) {
      const double height = std::lerp(spots_[from].position.z(), spots_[to].position.z(), share);
      return floor_.clearanceMetres(cell) >= needed &&
             std::abs(floor_.position(cell).z() - height) <= mostOffFloorMetres * floor_.coarseness();
    };
    return walk(spots_[from].cell, floor_.position(spots_[to].cell), accept) == spots_[to].cell;
  }

  /// With more waypoints between them where one edge would cut a corner.
  void join(std::size_t from, std::size_t to) {
    if (spots_[from].cell == spots_[to].cell) return;
    if (to - from > 1 && !isStraight(from, to)) {
      join(from, (from + to) / 2);
      join((from + to) / 2, to);
      return;
    }
    const std::size_t a = waypointAt(spots_[from]);
    const std::size_t b = waypointAt(spots_[to]);
    edges_.insert(std::minmax(a, b));
  }

  std::size_t waypointAt(const Spot& spot) {
    const auto [entry, isNew] = waypointOfCell_.try_emplace(spot.cell, points_.size());
    if (isNew) points_.push_back(spot.position);
    return entry->second;
  }

  const Floor& floor_;
  const Skeleton& skeleton_;
  std::vector<Spot> spots_;  ///< Of the chain in hand.
  std::map<Index, std::size_t> waypointOfCell_;
  std::vector<Vector> points_;
  std::set<LineGraph::Edge> edges_;
};

}  // namespace

LineGraph placeWaypoints(const Floor& floor, const Skeleton& skeleton, Progress& progress) {
  const std::vector<Chain> chains = withCrossingsJoined(skeleton, floor.coarseness());
  progress.begin("Placing waypoints", chains.size());
  WaypointPlacer placer(floor, skeleton);
  for (const Chain& chain : chains) {
    placer.add(chain);
    progress.advance();
  }
  return placer.graph();
}

}  // namespace lucerna::cloud::walkable
