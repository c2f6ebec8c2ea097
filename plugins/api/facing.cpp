#include "plugins/api/facing.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace lucerna::plugins {
namespace {

using cuda::Offset;

/// Disjoint sets, in which each point knows whether it is turned against its set's root.
class Parts {
public:
  explicit Parts(std::size_t points) : parents_(points), isTurned_(points), sizes_(points, 1) {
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
  [[nodiscard]] std::size_t sizeOf(std::uint32_t root) const { return sizes_[root]; }

  void join(std::uint32_t a, std::uint32_t b, bool areOpposed) {
    auto [larger, turnedA] = rootOf(a);
    auto [smaller, turnedB] = rootOf(b);
    if (larger == smaller) return;
    if (sizes_[larger] < sizes_[smaller]) std::swap(larger, smaller);
    parents_[smaller] = larger;
    sizes_[larger] += sizes_[smaller];
    isTurned_[smaller] = (turnedA != turnedB) != areOpposed ? 1 : 0;
  }

private:
  std::vector<std::uint32_t> parents_;
  std::vector<std::uint8_t> isTurned_;
  std::vector<std::uint32_t> sizes_;
};

/// Between two points or parts. Below 0 where one should be turned.
struct Link {
  std::uint32_t a;
  std::uint32_t b;
  float agreement;
};

/// Joins neighbours that plainly lie on one smooth surface, and returns the other links.
std::vector<Link> joinSmooth(const Surface& surface, Parts& parts) {
  const auto directionOf = [&](std::uint32_t point) {
    const cuda::Normal& normal = surface.normals.data()[point];
    return Offset{normal.x, normal.y, normal.z};
  };
  std::vector<Link> doubtful;
  for (std::uint32_t point = 0; point < surface.positions.size(); ++point) {
    for (const cuda::Nearest other : std::span(surface.neighbours.data()[point].each).subspan(1)) {
      if (other.index == cuda::Nearest::none) break;
      const Offset edge = Offset::between(surface.positions[point], surface.positions[other.index]);
      const float cosine = directionOf(point).dot(directionOf(other.index));
      const float mirrored = cosine - 2 * directionOf(point).dot(edge) * directionOf(other.index).dot(edge) /
                                          std::max(other.squaredSteps, 1.0F);
      if (cosine * mirrored > 0.95F) {
        parts.join(point, other.index, cosine < 0);
      } else {
        doubtful.push_back({point, other.index, mirrored * mirrored * mirrored});
      }
    }
  }
  return doubtful;
}

/// One link for each two parts that meet, with the sum of their agreements. The surest comes first.
std::vector<Link> betweenParts(std::span<const Link> links, Parts& parts) {
  std::unordered_map<std::uint64_t, float> sums;
  for (const Link& link : links) {
    const auto [a, turnedA] = parts.rootOf(link.a);
    const auto [b, turnedB] = parts.rootOf(link.b);
    if (a != b)
      sums[std::uint64_t{std::min(a, b)} << 32 | std::max(a, b)] +=
          turnedA == turnedB ? link.agreement : -link.agreement;
  }
  std::vector<Link> summed;
  summed.reserve(sums.size());
  for (const auto& [pair, sum] : sums)
    summed.push_back({static_cast<std::uint32_t>(pair >> 32), static_cast<std::uint32_t>(pair), sum});
  std::ranges::sort(summed, std::greater(),
                    [](const Link& link) { return std::tuple(std::abs(link.agreement), link.a, link.b); });
  return summed;
}

void turn(cuda::Normal& normal) {
  normal = {-normal.x, -normal.y, -normal.z, normal.bend};
}

/// Returns each point's part.
std::vector<std::uint32_t> makeNeighboursAgree(Surface& surface) {
  Parts parts(surface.positions.size());
  std::vector<Link> links = joinSmooth(surface, parts);
  // Small parts join first, so that large ones meet along their whole border before that votes.
  for (std::size_t small = 1; !links.empty(); small *= 4) {
    links = betweenParts(links, parts);
    for (const Link& link : links) {
      if (std::min(parts.sizeOf(parts.rootOf(link.a).first), parts.sizeOf(parts.rootOf(link.b).first)) <=
          small)
        parts.join(link.a, link.b, link.agreement < 0);
    }
  }
  std::vector<std::uint32_t> roots(surface.positions.size());
  for (std::uint32_t point = 0; point < roots.size(); ++point) {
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
    votes[roots[point]].towards += way.dot(vectorOf(normals[point]));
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
