#pragma once

#include <bit>

#include "plugins/rotation/kernels/classify.h"

namespace lucerna::rotation {
inline namespace LUCERNA_HERE {

struct HierarchyView {
  const Node* nodes;
  const Triangle* triangles;
  const Point* points;  ///< Null if it has triangles.
};

/// No more than the squared distance between two boxes. It looks along the axes of each.
LUCERNA_PORTABLE inline float betweenBoxes(const Axes& rotation, const Node& body, const Node& obstacle,
                                           Point offset) {
  const auto sizes = [](Point p) { return Point{std::abs(p.x), std::abs(p.y), std::abs(p.z)}; };
  const auto beyond = [](Point p) {
    return squared(most(p.x, 0)) + squared(most(p.y, 0)) + squared(most(p.z, 0));
  };
  const Axes turned{times(rotation, body.axes[0]), times(rotation, body.axes[1]),
                    times(rotation, body.axes[2])};
  const Axes cosines{sizes(times(obstacle.axes, turned[0])), sizes(times(obstacle.axes, turned[1])),
                     sizes(times(obstacle.axes, turned[2]))};
  const Point ofBody = along(along(along(obstacle.half, cosines[0], body.half.x), cosines[1], body.half.y),
                             cosines[2], body.half.z);
  return most(beyond(sizes(times(obstacle.axes, offset)) - ofBody),
              beyond(sizes(times(turned, offset)) - body.half - times(cosines, obstacle.half)));
}

/// Lowers each lane's squared distance between the turned body and the obstacle, until it is exact or they
/// collide. The lanes never ask one another, but only add to values outside `eachLane`. On the CPU they share
/// those, and so descend together as vectors; on the GPU each has its own, and goes its own way.
class Descent {
public:
  LUCERNA_PORTABLE Descent(HierarchyView body, HierarchyView obstacle, float contact, float range)
      : body_(body), obstacle_(obstacle), contact_(squared(contact)), range_(range) {
    cuda::eachLane([&](int lane) { best_[lane] = squared(range); });
  }

  LUCERNA_PORTABLE void setRotation(int lane, const Axes& rows) {
    LUCERNA_UNROLL
    for (int row = 0; row < 3; ++row) {
      rotation_[row][0][lane] = rows[row].x;
      rotation_[row][1][lane] = rows[row].y;
      rotation_[row][2][lane] = rows[row].z;
    }
  }

  LUCERNA_PORTABLE void run() {
    Pair stack[64];  // NOLINT(modernize-avoid-c-arrays)
    int depth = 0;
    std::uint32_t open = lanesWhere([](int) { return true; });
    if (obstacle_.nodes != nullptr && body_.nodes != nullptr) stack[depth++] = {0, 0, open};
    while (depth > 0 && open != 0) {
      // Leaves are tried outside this loop, where the threads of a warp have come together again.
      Pair leaves{};
      while (depth > 0 && leaves.lanes == 0) {
        Pair pair = stack[--depth];
        pair.lanes &= open;
        if (pair.lanes == 0) continue;
        if (body_.nodes[pair.body].count == 0 || obstacle_.nodes[pair.obstacle].count == 0) {
          depth += split(pair, &stack[depth]);
        } else {
          leaves = pair;
        }
      }
      if (leaves.lanes == 0) return;
      tryLeaves(leaves);
      open = lanesWhere([&](int lane) { return !collides(lane); });
    }
  }

  [[nodiscard]] LUCERNA_PORTABLE bool collides(int lane) const { return best_[lane] <= contact_; }
  [[nodiscard]] LUCERNA_PORTABLE float distance(int lane) const { return std::sqrt(best_[lane]); }

private:
  struct Pair {
    std::uint32_t body;
    std::uint32_t obstacle;
    std::uint32_t lanes;
  };

  template <class Test>
  LUCERNA_PORTABLE static std::uint32_t lanesWhere(Test test) {
    std::uint32_t lanes = 0;
    cuda::eachLane([&](int lane) { lanes |= static_cast<std::uint32_t>(test(lane)) << lane; });
    return lanes;
  }

  [[nodiscard]] LUCERNA_PORTABLE Axes rotationOf(int lane) const {
    const auto row = [&](int i) {
      return Point{rotation_[i][0][lane], rotation_[i][1][lane], rotation_[i][2][lane]};
    };
    return {row(0), row(1), row(2)};
  }

  /// Leaves the pair those lanes in which it may be nearer than their best. Returns a lower number the nearer
  /// it seems.
  LUCERNA_PORTABLE std::uint32_t narrow(Pair& pair) const {
    const Node body = body_.nodes[pair.body];
    const Node obstacle = obstacle_.nodes[pair.obstacle];
    const std::uint32_t before = pair.lanes;
    const float shells = most(most(body.nearest - obstacle.farthest, obstacle.nearest - body.farthest), 0);
    std::uint32_t after = 0;
    std::uint32_t rank = ~0U;
    if (shells <= range_) {
      cuda::eachLane([&](int lane) {
        const Axes rotation = rotationOf(lane);
        const Point offset = times(rotation, body.centre) - obstacle.centre;
        const float gap = most(betweenBoxes(rotation, body, obstacle, offset), squared(shells));
        const std::uint32_t stays = static_cast<std::uint32_t>(gap <= best_[lane]) & (before >> lane);
        const std::uint32_t own =
            std::bit_cast<std::uint32_t>(fmaf(gap, 16, dot(offset, offset))) | (stays - 1);
        after |= stays << lane;
        rank = own < rank ? own : rank;
      });
    }
    pair.lanes = after;
    return rank;
  }

  /// Splits the larger node, and puts the pairs that are left on the stack, with the nearer on top. Returns
  /// how many.
  LUCERNA_PORTABLE int split(const Pair& pair, Pair* top) const {
    const Node& body = body_.nodes[pair.body];
    const Node& obstacle = obstacle_.nodes[pair.obstacle];
    const bool splitsBody = obstacle.count != 0 || (body.count == 0 && body.size > obstacle.size);
    const auto child = [&](std::uint32_t which) {
      return Pair{splitsBody ? body.first + which : pair.body,
                  splitsBody ? pair.obstacle : obstacle.first + which, pair.lanes};
    };
    Pair first = child(0);
    Pair second = child(1);
    const bool firstIsNearer = narrow(first) < narrow(second);
    const Pair nearer = firstIsNearer ? first : second;
    const Pair farther = firstIsNearer ? second : first;
    int count = 0;
    if (farther.lanes != 0) top[count++] = farther;
    if (nearer.lanes != 0) top[count++] = nearer;
    return count;
  }

  LUCERNA_PORTABLE void tryLeaves(const Pair& pair) {
    const Triangle own = body_.triangles[body_.nodes[pair.body].first];
    const Node& leaf = obstacle_.nodes[pair.obstacle];
    if (obstacle_.points == nullptr) return tryTriangle(own, obstacle_.triangles[leaf.first], pair.lanes);
    for (std::uint32_t index = leaf.first; index < leaf.first + leaf.count; ++index) {
      const Point point = obstacle_.points[index];
      cuda::eachLane([&](int lane) {
        const Axes rows = rotationOf(lane);
        const Point turnedBack =
            along(along(along({}, rows[0], point.x), rows[1], point.y), rows[2], point.z);
        best_[lane] = least(best_[lane], toTriangle(turnedBack, own));
      });
    }
  }

  LUCERNA_PORTABLE void tryTriangle(const Triangle own, const Triangle other, std::uint32_t lanes) {
    lanes &= lanesWhere([&](int lane) {
      const Triangle turned = times(rotationOf(lane), own);
      return squared(most(most(offPlane(turned, other), offPlane(other, turned)) - tolerance, 0)) <=
             best_[lane];
    });
    if (lanes == 0) return;
    lanes &= lanesWhere([&](int lane) {
      const Triangle turned = times(rotationOf(lane), own);
      best_[lane] = least(best_[lane], least(toFace(turned, other), toFace(other, turned)));
      return !collides(lane);
    });
    if (lanes == 0) return;
    cuda::eachLane([&](int lane) {
      best_[lane] = least(best_[lane], betweenEdges(times(rotationOf(lane), own), other));
    });
  }

  std::array<std::array<cuda::PerLane<float>, 3>, 3> rotation_;
  cuda::PerLane<float> best_;
  HierarchyView body_;
  HierarchyView obstacle_;
  float contact_;
  float range_;
};

}  // namespace LUCERNA_HERE
}  // namespace lucerna::rotation
