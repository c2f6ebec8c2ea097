#pragma once

#include <map>

#include "annotations/guidance/signs.h"
#include "cloud/view/journey.h"
#include "cloud/walkable/occupancy.h"

namespace lucerna::app {

using annotations::Network;

/// The guidance graph together with the walls and the annotations, at one moment: all that it takes to lead
/// somebody through the site. Positions are in the scene. Any thread may use it.
class Guidance {
public:
  using Node = Network::Node;

  /// An annotation to link to the graph.
  struct Target {
    AnnotationId id;
    Vector position;
    annotations::Priority priority = annotations::Priority::Medium;
    bool isSigned = true;  ///< Whether signs list it.
  };
  /// One direction in which to go on, up to the next crossing or dead end.
  struct Way {
    std::vector<Node> nodes;
    Vector direction;
  };

  /// Slow: for a worker. What `before` has worked out is kept if it has the same graph and walls.
  Guidance(std::shared_ptr<const Network> network, std::shared_ptr<const cloud::Occupancy> space,
           std::span<const Target> targets, const Guidance* before = nullptr);

  [[nodiscard]] const Network& network() const { return *network_; }
  [[nodiscard]] const cloud::Occupancy& space() const { return *space_; }
  [[nodiscard]] const Vector& eyeAt(Node node) const { return eyes_[node]; }

  /// The nearest waypoint from which a place can be reached.
  [[nodiscard]] std::optional<Node> anchorOf(const Vector& place) const;
  [[nodiscard]] std::optional<Node> anchorOf(AnnotationId id) const;
  /// The nearest waypoint to which a camera can go in a straight line.
  [[nodiscard]] std::optional<Node> anchorInSight(const Vector& eye) const;
  /// Its anchor, or failing that the nearest. The graph is not empty.
  [[nodiscard]] Node startFor(const Vector& place) const;
  /// Whether the graph's main part leads there.
  [[nodiscard]] bool isReachable(std::optional<Node> anchor) const {
    return anchor && network_->isInMainPart(*anchor);
  }
  [[nodiscard]] std::vector<AnnotationId> unreachable() const;

  /// The waypoint that somebody stands at.
  [[nodiscard]] std::optional<Node> nodeAt(const Vector& eye) const;
  [[nodiscard]] std::vector<Way> waysFrom(const Vector& eye) const;
  [[nodiscard]] std::vector<annotations::Sign> signsAt(Node crossing, std::size_t room) const;

  [[nodiscard]] cloud::Journey walk(const cloud::Camera& from, std::span<const Node> nodes,
                                    bool backwards = false) const;
  /// Along the shortest way, or with no graph by a flight. None if there is no way. `last` is the waypoint to
  /// leave the graph at, and by default the nearest in sight of `to`.
  [[nodiscard]] std::optional<cloud::Journey> journey(const cloud::Camera& from, const cloud::Camera& to,
                                                      std::optional<Node> last = {}) const;
  /// Where to stand to see a place, coming from its anchor.
  [[nodiscard]] cloud::Camera viewOf(const Vector& place, Node anchor) const;

private:
  struct Link {
    Vector position;
    std::optional<Node> node;
  };

  [[nodiscard]] cloud::Journey::Walk walkFrom(const cloud::Camera& from, std::vector<Vector> eyes) const;

  std::shared_ptr<const Network> network_;
  std::shared_ptr<const cloud::Occupancy> space_;
  std::vector<Vector> eyes_;
  std::map<AnnotationId, Link> links_;
  std::vector<annotations::Destination> destinations_;
};

}  // namespace lucerna::app
