#pragma once

#include <algorithm>
#include <bit>

#include "cuda/kernels/point_tree.h"
#include "cuda/offset.h"
#include "cuda/pack.h"

namespace lucerna::cuda {

struct AnyBox {
  LUCERNA_PORTABLE bool operator()(int /*lane*/, const StoredBox& /*box*/) const { return true; }
};

inline namespace LUCERNA_HERE {

/// A pack of queries that walk a PointTree together. Neighbours need much the same nodes, so one walk serves
/// them all, and no lane waits for another.
///
/// A search calls `visit(lane, place, offset)` for each point whose squared offset is below the lane's
/// `reach`, and for some that are not. Some of those do not exist, and their places lie up to 32 past the
/// end.
class Search {
public:
  /// `positionOf(lane)` must have no negative coordinate. Give idle lanes another's position.
  template <class PositionOf>
  LUCERNA_PORTABLE explicit Search(PositionOf positionOf) {
    eachLane([&](int lane) {
      const StoredPosition position = positionOf(lane);
      x_[lane] = position.x;
      y_[lane] = position.y;
      z_[lane] = position.z;
    });
    const auto least = [](const PerLane<std::int32_t>& values) {
      return leastOfLanes([&](int lane) { return values[lane]; });
    };
    const auto most = [](const PerLane<std::int32_t>& values) {
      return mostOfLanes([&](int lane) { return values[lane]; });
    };
    all_ = {{least(x_), least(y_), least(z_)}, {most(x_), most(y_), most(z_)}};
    eachLane([&](int lane) {
      const Offset near = Offset::between(all_.min, position(lane));
      nearX_[lane] = near.x;
      nearY_[lane] = near.y;
      nearZ_[lane] = near.z;
    });
  }

  /// Pack number `pack` of the points.
  LUCERNA_PORTABLE Search(const SortedPoints& queries, std::size_t pack)
      : Search(
            [&, from = queries.positions.from(pack * packLanes), used = lanesUsed(queries, pack)](int lane) {
              const StoredPosition own = from[lane];
              const StoredPosition first = from[0];
              return StoredPosition{lane < used ? own.x : first.x, lane < used ? own.y : first.y,
                                    lane < used ? own.z : first.z};
            }) {}

  [[nodiscard]] LUCERNA_PORTABLE static int lanesUsed(const SortedPoints& queries, std::size_t pack) {
    return static_cast<int>(std::min<std::size_t>(queries.count - pack * packLanes, +packLanes));
  }

  [[nodiscard]] LUCERNA_PORTABLE StoredPosition position(int lane) const {
    return {x_[lane], y_[lane], z_[lane]};
  }

  /// Visits no point twice. `mayHold(lane, box)` can rule out more nodes than the reach does.
  template <class Visit, class MayHold = AnyBox>
  LUCERNA_PORTABLE void around(const TreeView& tree, Visit visit, MayHold mayHold = {}) {
    walk<false>(tree, visit, mayHold);
  }

  /// For a `visit` that lowers the reach as it finds nearer points. It may get a point twice.
  template <class Visit, class MayHold = AnyBox>
  LUCERNA_PORTABLE void closeIn(const TreeView& tree, Visit visit, MayHold mayHold = {}) {
    if (walk<true>(tree, visit, mayHold)) return;
    // The queries lie so far apart, for the tree's density, that they share too little.
    eachLaneApart([&](int lane) { walkAlone(tree, lane, visit, mayHold); });
  }

  /// Visits these points without asking where they are.
  template <class Visit>
  LUCERNA_PORTABLE void scan(const SortedPoints& points, Children children, const StoredBox& bounds,
                             Visit visit) {
    constexpr int group = 4;
    const std::uint32_t first = children.first();
    const int count = children.count();
    const PositionArrays positions = points.positions.from(first);
    // Floats subtract faster, and give the same while they hold the integers exactly.
    constexpr std::int32_t exact = 1 << 24;
    const auto span = [](std::int32_t low, std::int32_t high, std::int32_t otherLow, std::int32_t otherHigh) {
      return std::max(high, otherHigh) - std::min(low, otherLow);
    };
    if ((span(all_.min.x, all_.max.x, bounds.min.x, bounds.max.x) |
         span(all_.min.y, all_.max.y, bounds.min.y, bounds.max.y) |
         span(all_.min.z, all_.max.z, bounds.min.z, bounds.max.z)) < exact) {
      board_.pin([&](int lane) {
        const auto from = [](std::int32_t value, std::int32_t start) {
          return static_cast<float>(static_cast<std::int32_t>(static_cast<std::uint32_t>(value) - start));
        };
        const float x = from(positions.x[lane], all_.min.x);
        return Offset{lane < count ? x : 1e16F, from(positions.y[lane], all_.min.y),
                      from(positions.z[lane], all_.min.z)};
      });
      for (int next = 0; next < count; next += group) {
        eachLane([&](int lane) {
          LUCERNA_UNROLL
          for (int at = next; at < next + group; ++at) {
            visit(lane, first + at,
                  Offset{board_.x[at] - nearX_[lane], board_.y[at] - nearY_[lane],
                         board_.z[at] - nearZ_[lane]});
          }
        });
      }
    } else {
      for (int at = 0; at < count; ++at) {
        const StoredPosition point = positions[at];
        eachLane([&](int lane) { visit(lane, first + at, Offset::between(position(lane), point)); });
      }
    }
  }

  /// Squared, in steps. 0 for a lane that wants nothing.
  PerLane<float> reach;

private:
  /// The children of a node on the way down. Floats that are not negative are in the order of their bits.
  struct Frontier {
    PerLane<std::int32_t> gap;
    PerLane<std::int32_t>
        turn;  ///< Lower for the nearer, with the lane in its low bits. `done` once visited.
    std::uint32_t first;
  };
  static constexpr std::int32_t done = StoredBox::highest;

  /// Ninety-nine in a hundred walks look at fewer nodes.
  static constexpr int patience = 96;

  LUCERNA_PORTABLE void open(Frontier& frontier, const TreeView& tree, Children children) const {
    const StoredBox& box = all_;
    frontier.first = children.first();
    const PositionArrays lows = tree.lows.from(frontier.first);
    const PositionArrays highs = tree.highs.from(frontier.first);
    const StoredPosition middle{box.min.x + (box.max.x - box.min.x) / 2,
                                box.min.y + (box.max.y - box.min.y) / 2,
                                box.min.z + (box.max.z - box.min.z) / 2};
    eachLane([&](int lane) {
      const StoredBox child{lows[lane], highs[lane]};
      const auto nearness = std::bit_cast<std::int32_t>(squaredGap({middle, middle}, child));
      frontier.gap[lane] = std::bit_cast<std::int32_t>(squaredGap(box, child));
      frontier.turn[lane] = lane < children.count() ? (nearness & -packLanes) | lane : done;
    });
  }

  /// Returns false if it gave up.
  template <bool MayGiveUp, class Visit, class MayHold>
  LUCERNA_PORTABLE bool walk(const TreeView& tree, Visit& visit, MayHold mayHold) {
    if (tree.points.count == 0) return true;
    const auto reachBits = [&](int lane) { return std::bit_cast<std::int32_t>(reach[lane]); };
    std::int32_t furthest = mostOfLanes(reachBits);
    int looks = 0;
    Frontier above[TreeView::mostLevels - 1];
    int depth = 0;
    Frontier here;
    open(here, tree, tree.top);
    while (true) {
      const std::int32_t turn = leastOfLanes([&](int lane) {
        const std::int32_t own = here.turn[lane];
        return here.gap[lane] < furthest ? own : done;
      });
      if (turn == done) {
        if (depth == 0) return true;
        here = above[--depth];
        continue;
      }
      eachLane([&](int lane) { here.turn[lane] = here.turn[lane] == turn ? done : here.turn[lane]; });

      const std::uint32_t node = here.first + (turn & (packLanes - 1));
      const StoredBox bounds{tree.lows[node], tree.highs[node]};
      const Children children = tree.children[node];
      // Queries that are far from the tree need many nodes too, but all need the same.
      if (MayGiveUp && ++looks % patience == 0 &&
          std::bit_cast<float>(leastOfLanes(reachBits)) < Offset::between(all_.min, all_.max).squared())
        return false;
      const bool isWanted = anyLane([&](int lane) {
        const bool isNear = squaredGap({position(lane), position(lane)}, bounds) < reach[lane];
        const bool mayMatter = mayHold(lane, bounds);
        return isNear && mayMatter;
      });
      if (!isWanted) continue;
      if (node >= tree.leaves) {
        above[depth++] = here;
        open(here, tree, children);
        continue;
      }
      scan(tree.points, children, bounds, visit);
      furthest = mostOfLanes(reachBits);
    }
  }

  /// One lane's own way down, to the nearest child first.
  template <class Visit, class MayHold>
  LUCERNA_PORTABLE void walkAlone(const TreeView& tree, int lane, Visit& visit, MayHold mayHold) {
    const StoredPosition query = position(lane);

    struct {
      std::uint32_t first;
      std::uint32_t waiting;  ///< A bit for each child.
    } path[TreeView::mostLevels];
    int depth = 0;
    for (Children children = tree.top;;) {
      std::uint32_t waiting = 0;
      std::int32_t nearest = done;
      const PositionArrays lows = tree.lows.from(children.first());
      const PositionArrays highs = tree.highs.from(children.first());
      for (int child = 0; child < children.count(); ++child) {
        const float gap = squaredGap({query, query}, {lows[child], highs[child]});
        waiting |= (gap < reach[lane] ? 1U : 0U) << child;
        nearest = std::min(nearest, (std::bit_cast<std::int32_t>(gap) & -packLanes) | child);
      }
      path[depth++] = {children.first(), waiting & ~(1U << nearest % packLanes)};
      for (std::uint32_t node = children.first() + nearest % packLanes;;) {
        const StoredBox bounds{tree.lows[node], tree.highs[node]};
        if (squaredGap({query, query}, bounds) < reach[lane] && mayHold(lane, bounds)) {
          children = tree.children[node];
          if (node >= tree.leaves) break;
          for (std::uint32_t place = children.first(); place < children.first() + children.count(); ++place) {
            visit(lane, place, Offset::between(query, tree.points.positions[place]));
          }
        }
        while (depth > 0 && path[depth - 1].waiting == 0) --depth;
        if (depth == 0) return;
        auto& [first, left] = path[depth - 1];
        node = first + lowestBit(left);
        left &= left - 1;
      }
    }
  }

  PerLane<std::int32_t> x_;
  PerLane<std::int32_t> y_;
  PerLane<std::int32_t> z_;
  /// The same from the low corner of `all_`.
  PerLane<float> nearX_;
  PerLane<float> nearY_;
  PerLane<float> nearZ_;
  StoredBox all_;
  Board board_;
};

/// Calls `write(lane, index)` for the lanes that have a query.
template <class Write>
LUCERNA_PORTABLE void answer(const SortedPoints& queries, std::size_t pack, Write write) {
  const int used = Search::lanesUsed(queries, pack);
  eachLane([&](int lane) {
    if (lane < used) write(lane, queries.indices[pack * packLanes + lane]);
  });
}

}  // namespace LUCERNA_HERE
}  // namespace lucerna::cuda
