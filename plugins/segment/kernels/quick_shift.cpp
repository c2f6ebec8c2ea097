#include "plugins/segment/kernels/quick_shift.h"

#include "cuda/search.h"

namespace lucerna::segment {
namespace {

using namespace cuda;

/// What a point has beside its position.
struct alignas(32) Look {
  Offset colour;  ///< Over its scale.
  float density;
  Offset normal;
};

/// The looks of a pack's own points.
struct Looks {
  PerLane<float> red, green, blue, x, y, z, density;
  float perSquaredStep;
  float perSquaredSine;

  LUCERNA_PORTABLE Looks(const Look* own, ShiftScales scales)
      : perSquaredStep(1 / (scales.steps * scales.steps)), perSquaredSine(1 / (scales.sine * scales.sine)) {
    eachLaneApart([&](int lane) {
      red[lane] = own[lane].colour.x;
      green[lane] = own[lane].colour.y;
      blue[lane] = own[lane].colour.z;
      x[lane] = own[lane].normal.x;
      y[lane] = own[lane].normal.y;
      z[lane] = own[lane].normal.z;
      density[lane] = own[lane].density;
    });
  }

  [[nodiscard]] LUCERNA_PORTABLE float squaredTo(int lane, Offset offset, const Look& other) const {
    const float cosine = other.normal.dot({x[lane], y[lane], z[lane]});
    const Offset tint{other.colour.x - red[lane], other.colour.y - green[lane], other.colour.z - blue[lane]};
    return std::fma(offset.squared(), perSquaredStep,
                    std::fma(mostOf(std::fma(-cosine, cosine, 1.0F), 0), perSquaredSine, tint.squared()));
  }
};

/// By place, and padded as a search needs.
Buffer<Look> sortedLooks(Here on, SortedPoints points, const Colour* colours, const Normal* normals,
                         ShiftScales scales) {
  Buffer<Look> buffer(on.device, points.count + packLanes);
  Look* looks = buffer.data();
  forEach(on, buffer.size(), [=] LUCERNA_PORTABLE(std::size_t place) {
    const std::uint32_t index = points.indices[place < points.count ? place : 0];
    const auto scaled = [&](std::uint8_t channel) { return static_cast<float>(channel) / scales.colour; };
    looks[place] = {{scaled(colours[index].red), scaled(colours[index].green), scaled(colours[index].blue)},
                    0,
                    {normals[index].x, normals[index].y, normals[index].z}};
  });
  return buffer;
}

void findDensities(Here on, TreeView tree, Look* looks, ShiftScales scales) {
  constexpr float reach = ShiftScales::densityReach * ShiftScales::densityReach;
  const Buffer<float> buffer(on.device, packsFor(tree.points.count) * packLanes);
  float* densities = buffer.data();
  forEachPack(on, packsFor(tree.points.count), [=] LUCERNA_PORTABLE(std::size_t pack) {
    Search search(tree.points, pack);
    const Looks own(looks + pack * packLanes, scales);
    PerLane<float> sum{};
    eachLane([&](int lane) { search.reach[lane] = reach * scales.steps * scales.steps; });
    search.around(tree, [&](int lane, std::uint32_t place, Offset offset) {
      const float root = mostOf(std::fma(own.squaredTo(lane, offset, looks[place]), -1 / reach, 1.0F), 0);
      sum[lane] = std::fma(root * root, root * root, sum[lane]);
    });
    eachLane([&](int lane) { densities[pack * packLanes + lane] = sum[lane]; });
  });
  forEach(on, tree.points.count,
          [=] LUCERNA_PORTABLE(std::size_t place) { looks[place].density = densities[place]; });
}

/// By place. A root is its own parent.
Buffer<std::uint32_t> findParents(Here on, TreeView tree, const Look* looks, ShiftScales scales) {
  Buffer<std::uint32_t> buffer(on.device, packsFor(tree.points.count) * packLanes);
  std::uint32_t* parents = buffer.data();
  forEachPack(on, packsFor(tree.points.count), [=] LUCERNA_PORTABLE(std::size_t pack) {
    Search search(tree.points, pack);
    const Looks own(looks + pack * packLanes, scales);
    const auto first = static_cast<std::uint32_t>(pack * packLanes);
    PerLane<float> least;
    PerLane<std::uint32_t> parent;
    eachLane([&](int lane) {
      least[lane] = ShiftScales::parentReach * ShiftScales::parentReach;
      search.reach[lane] = least[lane] * scales.steps * scales.steps;
      parent[lane] = first + lane;
    });
    search.around(tree, [&](int lane, std::uint32_t place, Offset offset) {
      // Of equal densities, as on a regular lattice, the earlier place counts as higher.
      const std::int32_t lead =
          std::bit_cast<std::int32_t>(looks[place].density) - std::bit_cast<std::int32_t>(own.density[lane]);
      const float distance = own.squaredTo(lane, offset, looks[place]);
      const float squared = lead + (place < first + lane ? 1 : 0) > 0 ? distance : anyDistance;
      const std::uint32_t before = parent[lane];
      parent[lane] = squared < least[lane] ? place : before;
      least[lane] = leastOf(least[lane], squared);
      search.reach[lane] = least[lane] * (scales.steps * scales.steps);
    });
    eachLane([&](int lane) { parents[first + lane] = parent[lane]; });
  });
  return buffer;
}

Buffer<std::uint32_t> rootsOf(Here on, SortedPoints points, std::uint32_t* parents) {
  Buffer<std::uint32_t> buffer(on.device, points.count);
  std::uint32_t* roots = buffer.data();
  forEach(on, points.count, [=] LUCERNA_PORTABLE(std::size_t place) {
    // Every step is handed on to those who come by later, which keeps a long chain cheap.
    std::uint32_t root = peek(parents[place]);
    for (std::uint32_t next = peek(parents[root]); next != root; next = peek(parents[root])) {
      replace(parents[place], root, next);
      root = next;
    }
    roots[points.indices[place]] = points.indices[root];
  });
  return buffer;
}

}  // namespace

template <Processor Kind>
Buffer<std::uint32_t> quickShift(On<Kind> on, const TreeView& tree, const Colour* colours,
                                 const Normal* normals, ShiftScales scales) {
  const Buffer<Look> looks = sortedLooks(on, tree.points, colours, normals, scales);
  findDensities(on, tree, looks.data(), scales);
  return rootsOf(on, tree.points, findParents(on, tree, looks.data(), scales).data());
}

template Buffer<std::uint32_t> quickShift(Here, const TreeView&, const Colour*, const Normal*, ShiftScales);

}  // namespace lucerna::segment
