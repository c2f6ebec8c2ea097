#include "plugins/rotation/hierarchy.h"

#include <Eigen/Eigenvalues>
#include <tbb/parallel_invoke.h>

#include <atomic>

namespace lucerna::rotation {
namespace {

using Corners = std::array<Vector, 3>;

Vector vectorOf(Point point) {
  return {point.x, point.y, point.z};
}

/// Starting with the longest edge.
Corners inOrder(Corners corners) {
  const Vector lengths((corners[1] - corners[0]).squaredNorm(), (corners[2] - corners[1]).squaredNorm(),
                       (corners[0] - corners[2]).squaredNorm());
  std::ranges::rotate(corners, corners.begin() + (std::ranges::max_element(lengths) - lengths.begin()));
  return corners;
}

void addWithin(const Corners& corners, double radius, std::vector<Triangle>& triangles) {
  const auto [a, b, c] = inOrder(corners);
  if (Box(a).extend(b).extend(c).exteriorDistance(Vector::Zero()) > radius) return;
  const double length = (b - a).norm();
  const Vector normal = (b - a).cross(c - a);
  const double twiceArea = normal.norm();
  if (length > 4 * radius) {
    const Vector middle = (a + b) / 2;
    addWithin({a, middle, c}, radius, triangles);
    addWithin({middle, b, c}, radius, triangles);
  } else {
    triangles.push_back({{pointOf(a), pointOf(b), pointOf(c)},
                         twiceArea > length * tolerance ? pointOf(normal / twiceArea) : Point{}});
  }
}

std::span<const Point> cornersOf(const Triangle& triangle) {
  return triangle.corners;
}
std::span<const Point> cornersOf(const Point& point) {
  return {&point, 1};
}
float fromPivot(const Triangle& triangle) {
  return std::sqrt(toTriangle({}, triangle));
}
float fromPivot(const Point& point) {
  return std::sqrt(dot(point, point));
}

/// Splits at the median along a box's longest side, so that no leaf is deeper than the kernel's stack allows.
template <class Item>
class Builder {
public:
  static constexpr std::size_t leafItems = std::is_same_v<Item, Point> ? 6 : 1;

  Builder(const std::vector<Item>& items, std::vector<Node>& nodes, std::vector<Item>& ordered)
      : nodes_(nodes), ordered_(ordered), entries_(items.size()) {
    if (items.empty()) return;
    for (std::size_t i = 0; i < items.size(); ++i) entries_[i].item = items[i];
    nodes_.resize(leafItems == 1 ? 2 * items.size() : items.size() + 1);
    ordered_.resize(items.size());
    build(nodes_[0], entries_);
    nodes_.resize(taken_);
  }

private:
  struct Entry {
    Item item;
    float along;
  };

  /// The principal axes, as columns. Of many items, a few are enough to tell.
  static Eigen::Matrix3d axesOf(std::span<const Entry> entries) {
    Eigen::Matrix3d axes;
    if constexpr (leafItems == 1) {
      const Triangle& only = entries[0].item;
      const Vector edge = vectorOf(only.corners[1] - only.corners[0]).normalized();
      const Vector side = vectorOf(only.normal).cross(edge).normalized();
      if (entries.size() == 1 && !side.isZero()) return (axes << edge, side, edge.cross(side)).finished();
    }
    Eigen::Matrix3d moments = Eigen::Matrix3d::Zero();
    Vector sum = Vector::Zero();
    double count = 0;
    for (std::size_t i = 0; i < entries.size(); i += entries.size() / 128 + 1) {
      for (const Point corner : cornersOf(entries[i].item)) {
        const Vector offset = vectorOf(corner - cornersOf(entries[0].item)[0]);
        moments += offset * offset.transpose();
        sum += offset;
        ++count;
      }
    }
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
    axes = solver.computeDirect(moments - sum * sum.transpose() / count).eigenvectors();
    return axes.isUnitary(1e-7) ? axes : Eigen::Matrix3d::Identity();
  }

  /// Returns the axis of the longest side.
  static Point fit(Node& node, std::span<const Entry> entries) {
    const Eigen::Matrix3d axes = axesOf(entries);
    node.axes = {pointOf(axes.col(0)), pointOf(axes.col(1)), pointOf(axes.col(2))};
    Eigen::AlignedBox3f box;
    for (const Entry& entry : entries) {
      for (const Point corner : cornersOf(entry.item))
        box.extend(
            Eigen::Vector3f(dot(node.axes[0], corner), dot(node.axes[1], corner), dot(node.axes[2], corner)));
    }
    const Vector middle = box.center().cast<double>();
    const Vector half = box.sizes().cast<double>() / 2;
    node.centre = pointOf(axes * middle);
    node.half = pointOf(half.array() + tolerance * std::max(1.0, middle.norm() + half.norm()));
    node.size = dot(node.half, node.half);
    return node.axes[std::ranges::max_element(half) - half.begin()];
  }

  void fill(Node& leaf, std::span<const Entry> entries) {
    leaf.first = static_cast<std::uint32_t>(entries.data() - entries_.data());
    leaf.nearest = farAway;
    for (const Entry& entry : entries) {
      ordered_[leaf.first + leaf.count++] = entry.item;
      leaf.nearest = least(leaf.nearest, fromPivot(entry.item) - tolerance);
      for (const Point corner : cornersOf(entry.item))
        leaf.farthest = most(leaf.farthest, fromPivot(corner) + tolerance);
    }
  }

  void build(Node& node, std::span<Entry> entries) {
    const Point longest = fit(node, entries);
    if (entries.size() <= leafItems) return fill(node, entries);
    for (Entry& entry : entries) {
      entry.along = 0;
      for (const Point corner : cornersOf(entry.item)) entry.along += dot(corner, longest);
    }
    const std::size_t half = entries.size() / 2;
    std::ranges::nth_element(entries, entries.begin() + static_cast<std::ptrdiff_t>(half), {}, &Entry::along);
    node.first = taken_.fetch_add(2, std::memory_order_relaxed);
    Node& left = nodes_[node.first];
    Node& right = nodes_[node.first + 1];
    if (half >= 256) {
      tbb::parallel_invoke([&] { build(left, entries.first(half)); },
                           [&] { build(right, entries.subspan(half)); });
    } else {
      build(left, entries.first(half));
      build(right, entries.subspan(half));
    }
    node.nearest = least(left.nearest, right.nearest);
    node.farthest = most(left.farthest, right.farthest);
  }

  std::vector<Node>& nodes_;
  std::vector<Item>& ordered_;
  std::vector<Entry> entries_;
  std::atomic<std::uint32_t> taken_ = 1;
};

}  // namespace

std::vector<Triangle> trianglesWithin(const Mesh& mesh, const Frame& frame, double radius) {
  std::vector<Triangle> triangles;
  triangles.reserve(mesh.triangles.size());
  for (const auto& [a, b, c] : mesh.triangles)
    addWithin({frame.of(mesh.vertices[a]), frame.of(mesh.vertices[b]), frame.of(mesh.vertices[c])}, radius,
              triangles);
  return triangles;
}

Hierarchy hierarchyOf(const std::vector<Triangle>& triangles) {
  Hierarchy hierarchy;
  const Builder<Triangle> builder(triangles, hierarchy.nodes, hierarchy.triangles);
  return hierarchy;
}

Hierarchy hierarchyOf(const std::vector<Point>& points) {
  Hierarchy hierarchy;
  const Builder<Point> builder(points, hierarchy.nodes, hierarchy.points);
  return hierarchy;
}

}  // namespace lucerna::rotation
