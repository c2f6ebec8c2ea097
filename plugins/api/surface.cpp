#include "plugins/api/surface.h"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <unordered_map>

#include "cuda/executor.h"
#include "cuda/on_device.h"

namespace lucerna::plugins {
namespace {

using cuda::Neighbours;
using cuda::Offset;

Offset directionOf(const cuda::Normal& normal) {
  return {normal.x, normal.y, normal.z};
}

Vector vectorOf(StoredPosition position) {
  return Vector(position.x, position.y, position.z);
}

/// From -1 to 1.
float agreement(const Surface& surface, std::uint32_t a, std::uint32_t b) {
  const Offset edge = Offset::between(surface.positions[a], surface.positions[b]);
  const Offset first = directionOf(surface.normals.data()[a]);
  const Offset second = directionOf(surface.normals.data()[b]);
  return first.dot(second) - 2 * first.dot(edge) * second.dot(edge) / std::max(edge.squared(), 1.0F);
}

/// Disjoint sets, in which each point knows whether it is turned against its set's root.
class Parts {
public:
  explicit Parts(std::size_t points) : parents_(points), isTurned_(points) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  std::pair<std::uint32_t, bool> rootOf(std::uint32_t point) {
    bool isTurned = false;
    for (; parents_[point] != point; point = parents_[point]) {
      isTurned_[point] ^= isTurned_[parents_[point]];
      parents_[point] = parents_[parents_[point]];
      isTurned ^= isTurned_[point] != 0;
    }
    return {point, isTurned};
  }

  void join(std::uint32_t a, std::uint32_t b, bool areOpposed) {
    const auto [rootA, turnedA] = rootOf(a);
    const auto [rootB, turnedB] = rootOf(b);
    if (rootA == rootB) return;
    parents_[std::max(rootA, rootB)] = std::min(rootA, rootB);
    isTurned_[std::max(rootA, rootB)] = (turnedA != turnedB) != areOpposed ? 1 : 0;
  }

private:
  std::vector<std::uint32_t> parents_;
  std::vector<std::uint8_t> isTurned_;
};

void turn(cuda::Normal& normal) {
  normal = {-normal.x, -normal.y, -normal.z, normal.bend};
}

/// Returns each point's part.
std::vector<std::uint32_t> makeNeighboursAgree(Surface& surface) {
  const auto count = static_cast<std::uint32_t>(surface.positions.size());
  const std::span<const Neighbours> neighbours = surface.neighbours.span();
  std::vector<std::uint64_t> edges;
  edges.reserve(std::size_t{count} * Neighbours::count);
  for (std::uint32_t point = 0; point < count; ++point) {
    for (std::uint32_t rank = 1; rank < Neighbours::count; ++rank) {
      const std::uint32_t other = neighbours[point].each[rank].index;
      if (other == cuda::Nearest::none) break;
      const float agrees = agreement(surface, point, other);
      const float doubt = std::max(1 - std::abs(agrees), 0.0F) + surface.normals.data()[point].bend +
                          surface.normals.data()[other].bend;
      edges.push_back(static_cast<std::uint64_t>(std::max(doubt, 0.0F) * 0x1p28F) << 33 |
                      std::uint64_t{point * Neighbours::count + rank} << 1 | (agrees < 0 ? 1 : 0));
    }
  }
  cuda::sort(cuda::OnCpu{cuda::Device::choose(cuda::DeviceChoice::Cpu)}, edges);

  Parts parts(count);
  for (const std::uint64_t edge : edges) {
    const auto which = static_cast<std::uint32_t>(edge >> 1);
    parts.join(which / Neighbours::count,
               neighbours[which / Neighbours::count].each[which % Neighbours::count].index, (edge & 1) != 0);
  }
  std::vector<std::uint32_t> roots(count);
  for (std::uint32_t point = 0; point < count; ++point) {
    const auto [root, isTurned] = parts.rootOf(point);
    roots[point] = root;
    if (isTurned) turn(surface.normals.data()[point]);
  }
  return roots;
}

/// The level points with nothing far below them.
std::vector<std::uint32_t> floorPoints(const Surface& surface) {
  const double cell = std::max(4 * surface.spacingSteps(0.9), 1.0);
  const auto columnOf = [cell](StoredPosition p) {
    return static_cast<std::uint64_t>(p.x / cell) << 32 | static_cast<std::uint64_t>(p.y / cell);
  };
  std::unordered_map<std::uint64_t, std::int32_t> lowest;
  for (const StoredPosition p : surface.positions) {
    std::int32_t& height = lowest.try_emplace(columnOf(p), p.z).first->second;
    height = std::min(height, p.z);
  }
  std::vector<std::uint32_t> floor;
  for (std::uint32_t point = 0; point < surface.positions.size(); ++point) {
    const StoredPosition p = surface.positions[point];
    if (std::abs(surface.normals.data()[point].z) > 0.7F && p.z - lowest[columnOf(p)] < cell)
      floor.push_back(point);
  }
  return floor;
}

}  // namespace

Surface::Surface(const cuda::Device& device, std::vector<StoredPosition> points)
    : positions(std::move(points)) {
  const cuda::Buffer<StoredPosition> uploaded(device, positions);
  neighbours = {device, positions.size()};
  normals = {device, positions.size()};
  cuda::dispatch(device, [&](auto on) {
    tree = buildTree(on, uploaded.span());
    findNeighbours(on, tree.view, neighbours.data());
    normalsOfNeighbours(on, uploaded.span(), neighbours.data(), normals.data());
  });
  neighbours = toCpu(device, std::move(neighbours));
  normals = toCpu(device, std::move(normals));
}

double Surface::spacingSteps(double share) const {
  const std::size_t rank = std::min<std::size_t>(Neighbours::count, positions.size()) - 1;
  if (positions.size() < 2) return 0;
  std::vector<float> squared(positions.size());
  std::ranges::transform(neighbours.span(), squared.begin(),
                         [rank](const Neighbours& own) { return own.each[rank].squaredSteps; });
  const auto wanted =
      squared.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(squared.size() - 1));
  std::ranges::nth_element(squared, wanted);
  return std::sqrt(std::numbers::pi * *wanted / static_cast<double>(rank));
}

bool faceOutwards(Surface& surface, const Vector& viewpointSteps) {
  struct Votes {
    double points = 0;
    double up = 0;
    double towards = 0;

    [[nodiscard]] bool hasFloor() const { return std::abs(up) > points / 50; }
  };
  const std::vector<std::uint32_t> roots = makeNeighboursAgree(surface);
  const std::span<cuda::Normal> normals = surface.normals.span();
  std::vector<Votes> votes(roots.size());
  const std::vector<std::uint32_t> floor = floorPoints(surface);
  Vector floorSum = Vector::Zero();
  for (const std::uint32_t point : floor) {
    votes[roots[point]].up += normals[point].z;
    floorSum += vectorOf(surface.positions[point]);
  }
  const Vector target =
      floor.size() > roots.size() / 50 ? floorSum / static_cast<double>(floor.size()) : viewpointSteps;
  for (std::size_t point = 0; point < roots.size(); ++point) {
    // The slight lean decides for a wall that the target lies in.
    const Vector way = (target - vectorOf(surface.positions[point])).normalized() + Vector(0.02, -0.05, 0);
    votes[roots[point]].towards += way.dot(Vector(normals[point].x, normals[point].y, normals[point].z));
    ++votes[roots[point]].points;
  }
  std::size_t onFloors = 0;
  for (std::size_t point = 0; point < roots.size(); ++point) {
    const Votes& part = votes[roots[point]];
    if ((part.hasFloor() ? part.up : part.towards) < 0) turn(normals[point]);
    onFloors += part.hasFloor() ? 1 : 0;
  }
  return 2 * onFloors > roots.size();
}

}  // namespace lucerna::plugins
