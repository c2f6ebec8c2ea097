#include "cuda/kernels/nearest.h"

#include "cuda/search.h"

namespace lucerna::cuda {
namespace {

template <bool TestsAllPairs>
void measure(Here on, std::array<Way, 2> ways, float within) {
  const std::size_t firstPacks = packsFor(ways[0].queries.count);
  forEachPack(on, firstPacks + packsFor(ways[1].queries.count), [=] LUCERNA_PORTABLE(std::size_t call) {
    const Way& way = ways[call < firstPacks ? 0 : 1];
    const SortedPoints& queries = way.queries;
    const TreeView& tree = way.tree;
    const std::size_t pack = call < firstPacks ? call : call - firstPacks;
    Search search(queries, pack);
    eachLane([&](int lane) { search.reach[lane] = within; });
    const auto visit = [&](int lane, std::uint32_t /*place*/, Offset offset) {
      search.reach[lane] = leastOf(search.reach[lane], offset.squared());
    };
    if (TestsAllPairs) {
      for (std::uint32_t leaf = 0; leaf < tree.leaves; ++leaf) {
        search.scan(tree.points, tree.children[leaf], {tree.lows[leaf], tree.highs[leaf]}, visit);
      }
    } else {
      search.closeIn(tree, visit);
    }
    answer(queries, pack,
           [&](int lane, std::uint32_t index) { way.squaredSteps[index] = search.reach[lane]; });
  });
}

void find(Here on, SortedPoints queries, TreeView tree, float within, Nearest* nearest) {
  forEachPack(on, packsFor(queries.count), [=] LUCERNA_PORTABLE(std::size_t pack) {
    Search search(queries, pack);
    PerLane<std::uint32_t> best;
    eachLane([&](int lane) {
      search.reach[lane] = within;
      best[lane] = Nearest::none;
    });
    search.closeIn(tree, [&](int lane, std::uint32_t place, Offset offset) {
      const float squared = offset.squared();
      const std::uint32_t before = best[lane];
      best[lane] = squared < search.reach[lane] ? place : before;
      search.reach[lane] = leastOf(search.reach[lane], squared);
    });
    answer(queries, pack, [&](int lane, std::uint32_t index) {
      nearest[index] = {best[lane] == Nearest::none ? Nearest::none : tree.points.indices[best[lane]],
                        search.reach[lane]};
    });
  });
}

void findSeveral(Here on, TreeView tree, Neighbours* neighbours) {
  forEachPack(on, packsFor(tree.points.count), [=] LUCERNA_PORTABLE(std::size_t pack) {
    constexpr int count = Neighbours::count;
    Search search(tree.points, pack);
    PerLane<float> distances[count];
    PerLane<std::uint32_t> places[count];
    for (int rank = 0; rank < count; ++rank) {
      eachLane([&](int lane) {
        search.reach[lane] = distances[rank][lane] = anyDistance;
        places[rank][lane] = Nearest::none;
      });
    }
    // A walk starts among the queries, since they are the tree's own points.
    search.around(tree, [&](int lane, std::uint32_t place, Offset offset) {
      float squared = offset.squared();
      LUCERNA_UNROLL
      for (int rank = 0; rank < count; ++rank) {
        const float held = distances[rank][lane];
        const std::uint32_t heldPlace = places[rank][lane];
        const bool isNearer = squared < held;
        distances[rank][lane] = isNearer ? squared : held;
        places[rank][lane] = isNearer ? place : heldPlace;
        squared = isNearer ? held : squared;
        place = isNearer ? heldPlace : place;
      }
      search.reach[lane] = distances[count - 1][lane];
    });
    LUCERNA_UNROLL
    for (int rank = 0; rank < count; ++rank) {
      answer(tree.points, pack, [&](int lane, std::uint32_t index) {
        const std::uint32_t place = places[rank][lane];
        neighbours[index].each[rank] = {place == Nearest::none ? Nearest::none : tree.points.indices[place],
                                        distances[rank][lane]};
      });
    }
  });
}

}  // namespace

template <Processor Kind>
void measureToNearest(On<Kind> on, const std::array<Way, 2>& ways, Start start) {
  (start.testsAllPairs ? measure<true> : measure<false>)(on, ways, start.squaredSteps);
}

template <Processor Kind>
void findNearest(On<Kind> on, const SortedPoints& queries, const TreeView& tree, float withinSquaredSteps,
                 Nearest* nearest) {
  find(on, queries, tree, withinSquaredSteps, nearest);
}

template <Processor Kind>
void findNeighbours(On<Kind> on, const TreeView& tree, Neighbours* neighbours) {
  findSeveral(on, tree, neighbours);
}

template void measureToNearest(Here, const std::array<Way, 2>&, Start);
template void findNearest(Here, const SortedPoints&, const TreeView&, float, Nearest*);
template void findNeighbours(Here, const TreeView&, Neighbours*);

}  // namespace lucerna::cuda
