#pragma once

#include <memory>
#include <optional>
#include <span>

#include "annotations/waypoint.h"
#include "core/line_graph.h"
#include "core/world.h"

namespace lucerna::annotations {

/// The guidance graph at one moment, in the scene's metres, for finding ways. Any thread may use it.
class Network {
public:
  /// A waypoint's index among those given.
  using Node = std::uint32_t;

  /// The shortest ways from one node to all.
  struct Paths {
    Node start;
    std::vector<double> metres;  ///< Infinite where there is no way.
    std::vector<Node> previous;
    std::vector<Node> firstStep;  ///< The start's neighbour that the way leads through.

    [[nodiscard]] bool reaches(Node node) const { return metres[node] < HUGE_VAL; }
    /// With both ends. Empty if there is no way.
    [[nodiscard]] std::vector<Node> to(Node node) const;
  };

  Network(std::span<const Waypoint> waypoints, const World& world);
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  [[nodiscard]] std::size_t size() const { return lines_.points.size(); }
  /// With each link once.
  [[nodiscard]] const LineGraph& lines() const { return lines_; }
  [[nodiscard]] const Vector& position(Node node) const { return lines_.points[node]; }
  [[nodiscard]] WaypointId id(Node node) const { return ids_[node]; }
  [[nodiscard]] std::optional<Node> find(WaypointId id) const;
  [[nodiscard]] std::vector<Node> neighbours(Node node) const;
  /// Up to `count`, the nearest first.
  [[nodiscard]] std::vector<Node> nearest(const Vector& place, std::size_t count) const;

  /// How many pieces it has that no link joins.
  [[nodiscard]] std::size_t partCount() const { return partCount_; }
  /// Whether the node is in the piece with the most nodes.
  [[nodiscard]] bool isInMainPart(Node node) const { return parts_[node] == mainPart_; }

  /// One pass of Dijkstra's algorithm. Algorithm 4.2 of Tragust's thesis instead keeps, at every node, the
  /// next step to every annotation; that grows as their product, and with cycles need not be shortest.
  [[nodiscard]] Paths pathsFrom(Node start) const;
  /// From `from` through its neighbour `next`, on to the first crossing or dead end. Without `from`.
  [[nodiscard]] std::vector<Node> corridor(Node from, Node next) const;

private:
  struct Indices;

  LineGraph lines_;
  std::vector<WaypointId> ids_;
  std::vector<std::size_t> parts_;
  std::size_t partCount_ = 0;
  std::size_t mainPart_ = 0;
  std::unique_ptr<Indices> indices_;
};

}  // namespace lucerna::annotations
