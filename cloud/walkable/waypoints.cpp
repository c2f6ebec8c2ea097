#include "cloud/walkable/waypoints.h"

#include <algorithm>
#include <set>
#include <utility>

namespace lucerna::cloud::walkable {
namespace {

using Chain = Skeleton::Chain;

constexpr double spacingMetres = 1.4;
constexpr double longestToUsual = 1.4;
constexpr double bendWeight = 8;
constexpr double smoothingMetres = 0.55;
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
    for (std::size_t index = 0; index < chain.size(); ++index) spots_.push_back(smoothed(chain, index));
    const std::vector<std::size_t> previous = bestEdgesTo();
    for (std::size_t to = spots_.size() - 1; to > 0; to = previous[to]) {
      const std::size_t a = waypointAt(spots_[to]);
      const std::size_t b = waypointAt(spots_[previous[to]]);
      if (a != b) edges_.insert(std::minmax(a, b));
    }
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
    return std::max(1.1 * width, std::min(clearanceMetres - 1.1 * width, ampleClearanceMetres));
  }

  [[nodiscard]] Spot smoothed(const Chain& chain, std::size_t index) const {
    const Skeleton::Node& node = skeleton_.nodes[chain[index]];
    const auto widest =
        static_cast<std::size_t>(std::max(smoothingMetres * floor_.coarseness(), node.clearanceMetres / 2) /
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

  /// For each spot, where the last edge of the best line to it starts. The best has edges of the usual
  /// length, and cuts little off the bends. Neighbouring spots can always be joined.
  [[nodiscard]] std::vector<std::size_t> bestEdgesTo() const {
    const double usual = spacingMetres * floor_.coarseness();
    std::vector<std::size_t> previous(spots_.size());
    std::vector<double> costs(spots_.size());
    std::vector<std::pair<double, std::size_t>> offers;
    for (std::size_t to = 1; to < spots_.size(); ++to) {
      offers.clear();
      for (std::size_t from = to; from-- > 0;) {
        const Vector edge = spots_[to].position - spots_[from].position;
        const double length = edge.norm() / usual;
        if (length > longestToUsual && !offers.empty()) break;
        const Vector bulge = spots_[(from + to) / 2].position - spots_[from].position;
        const double cut = length > 0 ? bulge.cross(edge).norm() / (length * usual * usual) : 0;
        offers.emplace_back(costs[from] + (length - 1) * (length - 1) + bendWeight * cut * cut, from);
      }
      auto best = std::ranges::min_element(offers);
      while (best->second + 1 != to && !isStraight(best->second, to)) {
        offers.erase(best);
        best = std::ranges::min_element(offers);
      }
      std::tie(costs[to], previous[to]) = *best;
    }
    return previous;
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
