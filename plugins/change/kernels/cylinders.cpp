#include "plugins/change/kernels/cylinders.h"

#include "cuda/kernels/voxels.h"
#include "cuda/search.h"

namespace lucerna::change {
namespace {

using namespace cuda;

/// The paper's least for a level of detection.
constexpr float fewestPoints = 4;

void faceLike(Here on, std::span<const StoredPosition> coreSpan, const SortedPoints& sorted, Compass compass,
              Normal* normals) {
  const Buffer<Nearest> nearestBuffer(on.device, coreSpan.size());
  findNearest(on, sorted, compass.tree, anyDistance, nearestBuffer.data());
  const Nearest* nearest = nearestBuffer.data();
  const StoredPosition* cores = coreSpan.data();
  forEach(on, coreSpan.size(), [=] LUCERNA_PORTABLE(std::size_t core) {
    Normal& normal = normals[core];
    float vote = 0;
    for (const Nearest neighbour : compass.neighbours[nearest[core].index].each) {
      if (neighbour.index == Nearest::none) break;
      const Normal guide = compass.normals[neighbour.index];
      const float agrees = Offset{normal.x, normal.y, normal.z}.dot({guide.x, guide.y, guide.z});
      vote += agrees * agrees * agrees /
              (1 + Offset::between(cores[core], compass.positions[neighbour.index]).squared());
    }
    if (vote < 0) normal = {-normal.x, -normal.y, -normal.z, normal.bend};
  });
}

/// Where a surface crosses each lane's cylinder, along the axis from the core point.
struct Crossing {
  PerLane<float> mean;
  PerLane<float> squaredError;
  PerLane<float> points;
};

/// A cylinder for each lane.
struct Cylinders {
  Scales scales;
  PerLane<std::int32_t> x, y, z;
  PerLane<float> nx, ny, nz;

  [[nodiscard]] LUCERNA_PORTABLE StoredPosition core(int lane) const { return {x[lane], y[lane], z[lane]}; }
  [[nodiscard]] LUCERNA_PORTABLE Offset axis(int lane) const { return {nx[lane], ny[lane], nz[lane]}; }

  /// From the points within the thickness of `along`.
  [[nodiscard]] LUCERNA_PORTABLE Crossing crossingNear(const TreeView& tree, const PerLane<float>& along,
                                                       const PerLane<float>& isWanted) const {
    Search search([&](int lane) {
      const auto moved = [&](std::int32_t from, float by) {
        const auto to = static_cast<std::int32_t>(static_cast<std::uint32_t>(from) +
                                                  static_cast<std::int32_t>(by * along[lane]));
        return to > 0 ? to : 0;
      };
      return StoredPosition{moved(x[lane], nx[lane]), moved(y[lane], ny[lane]), moved(z[lane], nz[lane])};
    });
    const float radius = scales.radius * scales.radius;
    const float thickness = scales.thickness() * scales.thickness();
    PerLane<float> count{}, sum{}, squares{};
    eachLane([&](int lane) { search.reach[lane] = isWanted[lane] * (radius + thickness); });
    search.around(tree, [&](int lane, std::uint32_t /*place*/, Offset offset) {
      const float t = offset.dot(axis(lane));
      const float squared = offset.squared();
      const float weight =
          squared < radius + leastOf(t * t, thickness) ? (t * t < thickness ? 1.0F : 0.0F) : 0.0F;
      count[lane] += weight;
      sum[lane] = std::fma(weight, t, sum[lane]);
      squares[lane] = std::fma(weight * t, t, squares[lane]);
    });
    Crossing crossing;
    eachLane([&](int lane) {
      const float n = count[lane] > 1 ? count[lane] : 1;
      const float mean = sum[lane] / n;
      const float spread = squares[lane] - sum[lane] * mean;
      crossing.points[lane] = count[lane] * isWanted[lane];
      crossing.mean[lane] =
          Offset::between(core(lane), search.position(lane)).dot(axis(lane)) + mean * isWanted[lane];
      crossing.squaredError[lane] = (spread > 0 ? spread : 0) / (n * (n > 1 ? n - 1 : 1));
    });
    return crossing;
  }

  /// A first look that was off the middle cuts one side of a rough surface short, so lanes that `mayMove`
  /// look again. `along` is left where they looked last.
  template <class MayMove>
  [[nodiscard]] LUCERNA_PORTABLE Crossing crossing(const TreeView& tree, PerLane<float>& along,
                                                   const PerLane<float>& isWanted, MayMove mayMove) const {
    for (int look = 0;; ++look) {
      const Crossing found = crossingNear(tree, along, isWanted);
      const auto isOff = [&](int lane) {
        return 2 * std::abs(found.mean[lane] - along[lane]) > scales.thickness() && mayMove(lane);
      };
      if (look == 1 || !anyLane(isOff)) return found;
      eachLane([&](int lane) { along[lane] = isOff(lane) ? found.mean[lane] : along[lane]; });
    }
  }

  /// How far along the axis the tree's nearest point in the cylinder is. Lanes with none are no longer
  /// wanted.
  [[nodiscard]] LUCERNA_PORTABLE PerLane<float> firstHit(const TreeView& tree,
                                                         PerLane<float>& isWanted) const {
    Search search([&](int lane) { return core(lane); });
    const float radius = scales.radius * scales.radius;
    const float furthest = scales.depth * scales.depth + radius;
    PerLane<float> along{};
    eachLane([&](int lane) { search.reach[lane] = isWanted[lane] * furthest; });
    const auto aside = [&](int lane, Offset offset, float t) {
      return Offset{offset.x - t * nx[lane], offset.y - t * ny[lane], offset.z - t * nz[lane]}.squared();
    };
    search.closeIn(
        tree,
        [&](int lane, std::uint32_t /*place*/, Offset offset) {
          const float t = offset.dot(axis(lane));
          const float squared = offset.squared();
          const float candidate = aside(lane, offset, t) < radius ? squared : anyDistance;
          const float before = along[lane];
          along[lane] = candidate < search.reach[lane] ? t : before;
          search.reach[lane] = leastOf(search.reach[lane], candidate);
        },
        [&](int lane, const StoredBox& box) {
          const Offset sides = Offset::between(box.min, box.max);
          const Offset corner = Offset::between(core(lane), box.min);
          const Offset middle{corner.x + sides.x / 2, corner.y + sides.y / 2, corner.z + sides.z / 2};
          const float room = 1.01F * scales.radius + std::sqrt(sides.squared()) / 2;
          return aside(lane, middle, middle.dot(axis(lane))) < room * room;
        });
    eachLane([&](int lane) { isWanted[lane] = search.reach[lane] < furthest ? isWanted[lane] : 0; });
    return along;
  }
};

struct Change {
  float distance;
  float error;
};

void measureCores(Here on, SortedPoints cores, const Normal* normals, TreeView own, TreeView other,
                  Scales scales, Change* changes) {
  forEachPack(on, packsFor(cores.count), [=] LUCERNA_PORTABLE(std::size_t pack) {
    Cylinders cylinders{scales};
    PerLane<float> isWanted;
    const int used = Search::lanesUsed(cores, pack);
    eachLaneApart([&](int lane) {
      const std::size_t place = pack * packLanes + (lane < used ? lane : 0);
      const StoredPosition core = cores.positions[place];
      const Normal normal = normals[cores.indices[place]];
      cylinders.x[lane] = core.x;
      cylinders.y[lane] = core.y;
      cylinders.z[lane] = core.z;
      cylinders.nx[lane] = normal.x;
      cylinders.ny[lane] = normal.y;
      cylinders.nz[lane] = normal.z;
      isWanted[lane] = normal.exists() ? 1 : 0;
    });
    PerLane<float> along{};
    const Crossing here = cylinders.crossing(own, along, isWanted, [](int /*lane*/) { return true; });
    // Where the scans are close, both are read from the same stretch, which may hold several surfaces.
    const PerLane<float> hit = cylinders.firstHit(other, isWanted);
    PerLane<float> isFar;
    eachLane([&](int lane) {
      isFar[lane] = std::abs(hit[lane] - along[lane]) > 0.75F * scales.thickness() ? 1 : 0;
      along[lane] = isFar[lane] > 0 ? hit[lane] : along[lane];
    });
    const Crossing there =
        cylinders.crossing(other, along, isWanted, [&](int lane) { return isFar[lane] > 0; });
    // A surface further off is another one if the own scan has it too, or if it runs along the cylinder.
    eachLane([&](int lane) {
      isWanted[lane] =
          std::abs(there.mean[lane] - here.mean[lane]) > 1.25F * scales.thickness() ? isWanted[lane] : 0;
    });
    const Crossing twin = cylinders.crossingNear(own, there.mean, isWanted);
    answer(cores, pack, [&](int lane, std::uint32_t index) {
      const bool isGrazed = isWanted[lane] > 0 && 5 * there.squaredError[lane] * there.points[lane] >
                                                      scales.thickness() * scales.thickness();
      const bool isKnown = here.points[lane] >= fewestPoints && there.points[lane] >= fewestPoints &&
                           twin.points[lane] == 0 && !isGrazed;
      changes[index] = isKnown ? Change{there.mean[lane] - here.mean[lane],
                                        std::sqrt(here.squaredError[lane] + there.squaredError[lane])}
                               : Change{NAN, NAN};
    });
  });
}

Changes spread(Here on, std::span<const std::uint32_t> coreOfPoint, const Change* ofCores, float factor) {
  Changes changes{{on.device, coreOfPoint.size()}, {on.device, coreOfPoint.size()}};
  const std::uint32_t* cores = coreOfPoint.data();
  float* distances = changes.distances.data();
  float* errors = changes.errors.data();
  forEach(on, coreOfPoint.size(), [=] LUCERNA_PORTABLE(std::size_t point) {
    distances[point] = ofCores[cores[point]].distance * factor;
    errors[point] = ofCores[cores[point]].error * std::abs(factor);
  });
  return changes;
}

}  // namespace

template <Processor Kind>
Changes measureChanges(On<Kind> on, std::span<const StoredPosition> positions, const TreeView& own,
                       const TreeView& other, const Compass& compass, Scales scales, float factor) {
  const Voxels voxels = voxelsOf(on, positions, std::clamp(std::ilogb(scales.radius / 1.5F), 0, 29));
  const PointTree cores = buildTree(on, voxels.centres.span());
  const Buffer<Normal> normals(on.device, voxels.centres.size());
  normalsWithin(on, cores.view.points, own, scales.normalRadius, normals.data());
  faceLike(on, voxels.centres.span(), cores.view.points, compass, normals.data());
  const Buffer<Change> ofCores(on.device, voxels.centres.size());
  measureCores(on, cores.view.points, normals.data(), own, other, scales, ofCores.data());
  return spread(on, voxels.ofPoint.span(), ofCores.data(), factor);
}

template Changes measureChanges(Here, std::span<const StoredPosition>, const TreeView&, const TreeView&,
                                const Compass&, Scales, float);

}  // namespace lucerna::change
