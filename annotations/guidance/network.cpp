#include "annotations/guidance/network.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS  // Boost 1.74 includes them itself.
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/strong_components.hpp>

namespace lucerna::annotations {
namespace {

using Node = Network::Node;
using Point = boost::geometry::model::point<double, 3, boost::geometry::cs::cartesian>;
using Tree = boost::geometry::index::rtree<std::pair<Point, Node>, boost::geometry::index::quadratic<16>>;

struct Step {
  double metres;
};
/// With each link in both directions.
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step,
                                                 boost::no_property, Node, Node>;

Graph graphOf(const LineGraph& lines) {
  std::vector<std::pair<Node, Node>> ends;
  std::vector<Step> steps;
  for (const auto& [a, b] : lines.edges) {
    ends.emplace_back(a, b);
    ends.emplace_back(b, a);
    steps.insert(steps.end(), 2, {(lines.points[a] - lines.points[b]).norm()});
  }
  return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), steps.begin(),
          static_cast<Node>(lines.points.size())};
}

Tree treeOf(std::span<const Vector> points) {
  std::vector<Tree::value_type> entries;
  for (const Vector& point : points)
    entries.emplace_back(Point(point.x(), point.y(), point.z()), entries.size());
  return {entries.begin(), entries.end()};
}

/// A node is taken from the queue after the one before it, whose first step is so known by then.
struct FirstStepRecorder : boost::default_dijkstra_visitor {
  explicit FirstStepRecorder(Network::Paths& found) : paths(&found) {}

  void examine_vertex(Node node, const Graph& /*graph*/) const {  // NOLINT(readability-identifier-naming)
    const Node before = paths->previous[node];
    paths->firstStep[node] = before == paths->start ? node : paths->firstStep[before];
  }

  Network::Paths* paths;
};

}  // namespace

struct Network::Indices {
  std::vector<std::pair<WaypointId, Node>> byId;
  Graph graph;
  Tree tree;
};

Network::Network(std::span<const Waypoint> waypoints, const World& world)
    : indices_(std::make_unique<Indices>()) {
  for (const Waypoint& waypoint : waypoints) {
    indices_->byId.emplace_back(waypoint.id, ids_.size());
    ids_.push_back(waypoint.id);
    lines_.points.push_back(world.toScene(waypoint.position));
  }
  std::ranges::sort(indices_->byId);
  for (Node node = 0; node < size(); ++node) {
    for (const WaypointId link : waypoints[node].links) {
      if (const auto other = find(link); other && other != node)
        lines_.edges.emplace_back(std::minmax(node, *other));
    }
  }
  std::ranges::sort(lines_.edges);
  lines_.edges.erase(std::ranges::unique(lines_.edges).begin(), lines_.edges.end());
  indices_->graph = graphOf(lines_);
  indices_->tree = treeOf(lines_.points);
  if (size() == 0) return;

  parts_.resize(size());
  partCount_ = boost::strong_components(
      indices_->graph,
      boost::make_iterator_property_map(parts_.begin(), boost::get(boost::vertex_index, indices_->graph)));
  std::vector<std::size_t> sizes(partCount_);
  for (const std::size_t part : parts_) ++sizes[part];
  mainPart_ = std::ranges::max_element(sizes) - sizes.begin();
}

Network::~Network() = default;

std::optional<Node> Network::find(WaypointId id) const {
  const auto found = std::ranges::lower_bound(indices_->byId, std::pair(id, Node{0}));
  return found != indices_->byId.end() && found->first == id ? std::optional(found->second) : std::nullopt;
}

std::vector<Node> Network::neighbours(Node node) const {
  const auto [first, end] = boost::adjacent_vertices(node, indices_->graph);
  return {first, end};
}

std::vector<Node> Network::nearest(const Vector& place, std::size_t count) const {
  std::vector<Tree::value_type> entries;
  indices_->tree.query(
      boost::geometry::index::nearest(Point(place.x(), place.y(), place.z()), static_cast<unsigned>(count)),
      std::back_inserter(entries));
  std::vector<Node> nodes(entries.size());
  std::ranges::transform(entries, nodes.begin(), &Tree::value_type::second);
  std::ranges::sort(nodes, {},
                    [&](Node node) { return std::pair((position(node) - place).squaredNorm(), node); });
  return nodes;
}

Network::Paths Network::pathsFrom(Node start) const {
  Paths paths{start, std::vector<double>(size()), std::vector<Node>(size()),
              std::vector<Node>(size(), start)};
  const Graph& graph = indices_->graph;
  boost::dijkstra_shortest_paths_no_color_map(graph, start, paths.previous.data(), paths.metres.data(),
                                              boost::get(&Step::metres, graph),
                                              boost::get(boost::vertex_index, graph), std::less<>(),
                                              std::plus<>(), HUGE_VAL, 0.0, FirstStepRecorder(paths));
  return paths;
}

std::vector<Node> Network::corridor(Node from, Node next) const {
  std::vector<Node> nodes{next};
  for (Node before = from; nodes.back() != from;) {
    const std::vector<Node> ways = neighbours(nodes.back());
    if (ways.size() != 2) break;
    const Node onward = ways[ways[0] == before ? 1 : 0];
    before = nodes.back();
    nodes.push_back(onward);
  }
  return nodes;
}

std::vector<Node> Network::Paths::to(Node node) const {
  if (!reaches(node)) return {};
  std::vector<Node> nodes{node};
  while (nodes.back() != start) nodes.push_back(previous[nodes.back()]);
  std::ranges::reverse(nodes);
  return nodes;
}

}  // namespace lucerna::annotations
