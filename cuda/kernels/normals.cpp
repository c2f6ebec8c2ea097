#include "cuda/kernels/normals.h"

#include "cuda/search.h"

namespace lucerna::cuda {
namespace {

void fitToNeighbours(Here on, const StoredPosition* positions, std::size_t count,
                     const Neighbours* neighbours, Normal* normals) {
  forEach(on, count, [=] LUCERNA_PORTABLE(std::size_t index) {
    Moments sums{};
    for (const Nearest neighbour : neighbours[index].each) {
      if (neighbour.index == Nearest::none) break;
      const Offset offset = Offset::between(positions[index], positions[neighbour.index]);
      sums.add(offset.x, offset.y, offset.z);
    }
    normals[index] = fitPlane(sums);
  });
}

void fitWithin(Here on, SortedPoints queries, TreeView tree, float radius, Normal* normals) {
  forEachPack(on, packsFor(queries.count), [=] LUCERNA_PORTABLE(std::size_t pack) {
    Search search(queries, pack);
    PerLane<float> n{}, x{}, y{}, z{}, xx{}, xy{}, xz{}, yy{}, yz{}, zz{};
    eachLane([&](int lane) { search.reach[lane] = radius * radius; });
    search.around(tree, [&](int lane, std::uint32_t /*place*/, Offset offset) {
      const float weight = offset.squared() < radius * radius ? 1 : 0;
      const Offset d{offset.x * weight, offset.y * weight, offset.z * weight};
      n[lane] += weight;
      x[lane] += d.x;
      y[lane] += d.y;
      z[lane] += d.z;
      xx[lane] = std::fma(d.x, d.x, xx[lane]);
      xy[lane] = std::fma(d.x, d.y, xy[lane]);
      xz[lane] = std::fma(d.x, d.z, xz[lane]);
      yy[lane] = std::fma(d.y, d.y, yy[lane]);
      yz[lane] = std::fma(d.y, d.z, yz[lane]);
      zz[lane] = std::fma(d.z, d.z, zz[lane]);
    });
    PerLane<Normal> fitted;
    eachLane([&](int lane) {
      fitted[lane] = fitPlane(
          {n[lane], x[lane], y[lane], z[lane], xx[lane], xy[lane], xz[lane], yy[lane], yz[lane], zz[lane]});
    });
    answer(queries, pack, [&](int lane, std::uint32_t index) { normals[index] = fitted[lane]; });
  });
}

}  // namespace

template <Processor Kind>
void normalsOfNeighbours(On<Kind> on, std::span<const StoredPosition> positions, const Neighbours* neighbours,
                         Normal* normals) {
  fitToNeighbours(on, positions.data(), positions.size(), neighbours, normals);
}

template <Processor Kind>
void normalsWithin(On<Kind> on, const SortedPoints& queries, const TreeView& tree, float radiusSteps,
                   Normal* normals) {
  fitWithin(on, queries, tree, radiusSteps, normals);
}

template void normalsOfNeighbours(Here, std::span<const StoredPosition>, const Neighbours*, Normal*);
template void normalsWithin(Here, const SortedPoints&, const TreeView&, float, Normal*);

}  // namespace lucerna::cuda
