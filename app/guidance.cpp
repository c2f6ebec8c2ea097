#include "app/guidance.h"

#include "cloud/parallel.h"
#include "cloud/walkable/standing.h"

namespace lucerna::app {
namespace {

/// Enough to get past the waypoints of the corridors next door.
constexpr std::size_t anchorCandidates = 32;
constexpr double atANodeMetres = 0.35;
constexpr double onAnEdgeMetres = 0.6;
constexpr double viewingMetres = 2.5;

/// A waypoint with no link leads nowhere, and so comes last.
std::vector<Network::Node> candidatesNear(const Network& network, const Vector& place) {
  std::vector<Network::Node> nodes = network.nearest(place, anchorCandidates);
  std::ranges::stable_partition(nodes, [&](Network::Node node) { return !network.neighbours(node).empty(); });
  return nodes;
}

/// Drops the first waypoints while they would be a detour.
void skipDetours(const cloud::Occupancy& space, const Vector& start, std::vector<Vector>& eyes) {
  while (eyes.size() > 1 && (start - eyes[1]).norm() <= (eyes[0] - eyes[1]).norm() &&
         space.isClear(start, eyes[1]))
    eyes.erase(eyes.begin());
}

}  // namespace

Guidance::Guidance(std::shared_ptr<const Network> network, std::shared_ptr<const cloud::Occupancy> space,
                   std::span<const Target> targets, const Guidance* before)
    : network_(std::move(network)), space_(std::move(space)) {
  if (before != nullptr && before->network_ == network_ && before->space_ == space_) {
    eyes_ = before->eyes_;
  } else {
    before = nullptr;
    for (const Vector& waypoint : network_->lines().points) eyes_.push_back(eyeOver(*space_, waypoint));
  }
  std::vector<std::optional<Node>> anchors(targets.size());
  cloud::forEachIndex(targets.size(), cloud::availableThreads(), [&](std::size_t index, unsigned /*worker*/) {
    const Target& target = targets[index];
    const bool isKnown = before != nullptr && before->links_.contains(target.id) &&
                         before->links_.at(target.id).position == target.position;
    anchors[index] = isKnown ? before->anchorOf(target.id) : anchorOf(target.position);
  });
  for (std::size_t index = 0; index < targets.size(); ++index) {
    const Target& target = targets[index];
    links_.emplace(target.id, Link{target.position, anchors[index]});
    if (target.isSigned && anchors[index])
      destinations_.push_back({target.id, target.priority, *anchors[index]});
  }
}

std::optional<Guidance::Node> Guidance::anchorOf(const Vector& place) const {
  const std::vector<Node> nodes = candidatesNear(*network_, place);
  std::vector<Vector> eyes(nodes.size());
  std::ranges::transform(nodes, eyes.begin(), [this](Node node) { return eyes_[node]; });
  const auto first = firstToReach(*space_, eyes, place);
  return first ? std::optional(nodes[*first]) : std::nullopt;
}

std::optional<Guidance::Node> Guidance::anchorOf(AnnotationId id) const {
  const auto found = links_.find(id);
  return found != links_.end() ? found->second.node : std::nullopt;
}

std::optional<Guidance::Node> Guidance::anchorInSight(const Vector& eye) const {
  for (const Node node : candidatesNear(*network_, eye - Vector::UnitZ() * cloud::eyeHeightMetres)) {
    if (space_->isClear(eye, eyes_[node])) return node;
  }
  return {};
}

Guidance::Node Guidance::startFor(const Vector& place) const {
  const std::optional<Node> anchor = anchorOf(place);
  return anchor ? *anchor : candidatesNear(*network_, place).front();
}

std::vector<AnnotationId> Guidance::unreachable() const {
  std::vector<AnnotationId> ids;
  for (const auto& [id, link] : links_) {
    if (!isReachable(link.node)) ids.push_back(id);
  }
  return ids;
}

std::optional<Guidance::Node> Guidance::nodeAt(const Vector& eye) const {
  const auto off = [&](const Vector& other) { return (other - eye).norm(); };
  const auto nearest = std::ranges::min_element(eyes_, {}, off);
  if (nearest == eyes_.end() || off(*nearest) > atANodeMetres) return {};
  return nearest - eyes_.begin();
}

std::vector<Guidance::Way> Guidance::waysFrom(const Vector& eye) const {
  if (eyes_.empty()) return {};
  std::vector<Way> ways;
  const auto add = [&](Node from, Node next, const Vector& origin) {
    std::vector<Node> nodes = network_->corridor(from, next);
    const auto ahead = std::ranges::find_if(nodes.begin(), nodes.end() - 1,
                                            [&](Node node) { return (eyes_[node] - origin).norm() > 1.2; });
    const Vector direction = (eyes_[*ahead] - origin).normalized();
    ways.push_back({std::move(nodes), direction});
  };
  const auto offEdge = [&](const LineGraph::Edge& edge) {
    const Vector along = eyes_[edge.second] - eyes_[edge.first];
    const double share =
        std::clamp(along.dot(eye - eyes_[edge.first]) / std::max(along.squaredNorm(), 1e-12), 0.0, 1.0);
    return (eyes_[edge.first] + share * along - eye).norm();
  };

  const std::optional<Node> here = nodeAt(eye);
  const std::vector<LineGraph::Edge>& edges = network_->lines().edges;
  const auto edge = here ? edges.end() : std::ranges::min_element(edges, {}, offEdge);
  if (edge != edges.end() && offEdge(*edge) < onAnEdgeMetres) {
    add(static_cast<Node>(edge->first), static_cast<Node>(edge->second), eye);
    add(static_cast<Node>(edge->second), static_cast<Node>(edge->first), eye);
    return ways;
  }
  const std::optional<Node> inSight = here ? here : anchorInSight(eye);
  const Node start = inSight ? *inSight : startFor(eye);
  for (const Node next : network_->neighbours(start)) {
    add(start, next, eyes_[start]);
    if (!here) ways.back().nodes.insert(ways.back().nodes.begin(), start);
  }
  return ways;
}

std::vector<annotations::Sign> Guidance::signsAt(Node crossing, std::size_t room) const {
  return annotations::signsAt(*network_, crossing, destinations_, room);
}

cloud::Journey Guidance::walk(const cloud::Camera& from, std::span<const Node> nodes, bool backwards) const {
  std::vector<Vector> eyes;
  for (const Node node : nodes) eyes.push_back(eyes_[node]);
  cloud::Journey::Walk plan = walkFrom(from, std::move(eyes));
  plan.backwards = backwards;
  return cloud::Journey(plan);
}

std::optional<cloud::Journey> Guidance::journey(const cloud::Camera& from, const cloud::Camera& to,
                                                std::optional<Node> last) const {
  if (eyes_.empty()) return cloud::Journey(from, to);
  std::vector<Vector> eyes;
  if ((from.eye - to.eye).norm() > viewingMetres || !space_->isClear(from.eye, to.eye)) {
    const std::optional<Node> first = anchorInSight(from.eye);
    if (!last) last = anchorInSight(to.eye);
    if (!first || !last) return {};
    for (const Node node : network_->pathsFrom(*last).to(*first)) eyes.push_back(eyes_[node]);
    if (eyes.empty()) return {};
    skipDetours(*space_, to.eye, eyes);
    std::ranges::reverse(eyes);
  }
  eyes.push_back(to.eye);
  cloud::Journey::Walk plan = walkFrom(from, std::move(eyes));
  plan.to = to;

  return cloud::Journey(plan);
}

cloud::Camera Guidance::viewOf(const Vector& place, Node anchor) const {
  const Vector& start = eyes_[anchor];
  constexpr int sides = 16;
  const auto side = [](int index) {
    return Vector(Eigen::AngleAxisd(2 * std::numbers::pi * index / sides, Vector::UnitZ()) * Vector::UnitX());
  };
  const double skin = 3 * space_->cellMetres();
  // What is on a wall faces the open, and what stands free faces whoever comes.
  Vector facing = (start - place).cwiseProduct(Vector(1, 1, 0)).normalized();
  for (int index = 0; index < sides; ++index) {
    if (space_->isClear(place + side(index) * skin, place + side(index) * (skin + viewingMetres / 3)))
      facing += side(index);
  }

  Vector best = start;
  double bestScore = 0;
  for (int index = 0; index < sides; ++index) {
    for (const double share : {1.0, 0.7, 0.45}) {
      Vector eye = place + side(index) * viewingMetres * share;
      eye.z() = start.z();
      const double score = 1 + side(index).dot(facing.normalized()) + share / 2;
      if (score <= bestScore || !space_->isClear(start, eye) ||
          !space_->isClear(eye + side(index) * skin, place + (eye - place).normalized() * skin))
        continue;
      std::tie(best, bestScore) = std::pair(eye, score);
    }
  }
  return cloud::Camera{.eye = best}.lookingAt(place);
}

cloud::Journey::Walk Guidance::walkFrom(const cloud::Camera& from, std::vector<Vector> eyes) const {
  skipDetours(*space_, from.eye, eyes);
  return {
      .from = from, .eyes = std::move(eyes), .isClear = std::bind_front(&cloud::Occupancy::isClear, space_)};
}

}  // namespace lucerna::app
