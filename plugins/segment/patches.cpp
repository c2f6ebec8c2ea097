#include "plugins/segment/patches.h"

#include <tbb/parallel_for.h>

#include "core/disjoint_sets.h"
#include "core/hash.h"
#include "cuda/on_device.h"
#include "plugins/api/facing.h"
#include "plugins/segment/supporting_plane.h"

namespace lucerna::segment {
namespace {

std::vector<Border> bordersOf(const plugins::Surface& samples, std::span<const std::uint32_t> patchOf,
                              float gapSteps) {
  std::vector<std::uint64_t> links(patchOf.size() * cuda::Neighbours::count);
  std::size_t count = 0;
  for (std::size_t sample = 0; sample < patchOf.size(); ++sample) {
    const std::uint64_t own = patchOf[sample];
    for (const cuda::Nearest neighbour : std::span(samples.neighbours.data()[sample].each).first(8)) {
      if (neighbour.squaredSteps > gapSteps * gapSteps) break;
      const std::uint64_t other = patchOf[neighbour.index];
      links[count] = std::min(own, other) << 32 | std::max(own, other);
      count += own != other ? 1 : 0;
    }
  }
  links.resize(count);
  cuda::sortOnCpu(links);
  std::vector<Border> borders;
  for (std::size_t at = 0; at < count; ++at) {
    if (at == 0 || links[at] != links[at - 1])
      borders.push_back(
          {static_cast<std::uint32_t>(links[at] >> 32), static_cast<std::uint32_t>(links[at]), 0});
    ++borders.back().links;
  }
  return borders;
}

/// The share of the borders across which two patches would disagree if both faced the viewpoint. That happens
/// where a surface turns its back on it. Only the first `most` are asked.
double opposedShare(const Patches& patches, const Vector& viewpoint, std::size_t most = SIZE_MAX) {
  double links = 0;
  double opposed = 0;
  for (const Border& border : std::span(patches.borders).first(std::min(most, patches.borders.size()))) {
    const Patch& a = patches.all[border.a];
    const Patch& b = patches.all[border.b];
    // A patch of a few samples is mostly noise.
    if (std::min(a.samples, b.samples) < 5) continue;
    const bool isOneTurned = a.normal.dot(viewpoint - a.centre) * b.normal.dot(viewpoint - b.centre) < 0;
    links += border.links;
    opposed += a.normal.dot(b.normal) * (isOneTurned ? -1 : 1) < -0.7 ? border.links : 0;
  }
  return links > 0 ? opposed / links : 1;
}

/// Whether most of the surface, as it is faced now, turns its back on the place.
bool liesBehind(const Patches& patches, const Vector& place) {
  int lead = 0;
  for (const Patch& patch : patches.all)
    lead += patch.normal.dot(place - patch.centre) < 0 ? patch.samples : -2 * patch.samples;
  return lead > 0;
}

void face(Patches& patches, const Vector& viewpoint) {
  for (Patch& patch : patches.all) {
    if (patch.normal.dot(viewpoint - patch.centre) < 0) patch.normal *= -1;
  }
}

/// Of some places on the side that the patches face on the whole, the one from which they are best seen.
Vector likeliestViewpoint(const Patches& patches, const Box& bounds) {
  Vector side = Vector::Zero();
  for (const Patch& patch : patches.all) side += patch.samples * patch.normal;
  std::array<Vector, 100> places;
  std::array<double, places.size()> opposed{};
  tbb::parallel_for(std::size_t{0}, places.size(), [&](std::size_t at) {
    const auto random = [&](int axis) { return static_cast<double>(hashOf(3 * at + axis)) * 0x1p-63 - 1; };
    places[at] =
        bounds.center() +
        (side.normalized() + Vector(random(0), random(1), random(2))).normalized() * bounds.sizes().norm();
    opposed[at] = opposedShare(patches, places[at], 2000);
  });
  return places[static_cast<std::size_t>(std::ranges::min_element(opposed) - opposed.begin())];
}

/// The turn that puts the supporting plane below the other patches, as a camera's scan needs. A level plane
/// stays as it is, since a trench lies below its ground.
Eigen::Matrix3d uprighting(std::span<const Patch> patches, double unitSteps) {
  const std::vector<std::uint32_t> plane = supportingPlane(patches, unitSteps);
  if (plane.empty()) return Eigen::Matrix3d::Identity();
  const Patch& first = patches[plane.front()];
  Vector up = Vector::Zero();
  for (const std::uint32_t patch : plane)
    up += patches[patch].normal * (patches[patch].normal.dot(first.normal) < 0 ? -1 : 1);
  up.normalize();
  if (std::abs(up.z()) > 0.98) return Eigen::Matrix3d::Identity();
  double above = 0;
  for (const Patch& patch : patches)
    above += patch.samples *
             std::clamp(std::trunc(up.dot(patch.centre - first.centre) / (3 * unitSteps)), -1.0, 1.0);
  if (above < 0) up *= -1;
  const Vector across = up.unitOrthogonal();
  return (Eigen::Matrix3d() << across.transpose(), up.cross(across).transpose(), up.transpose()).finished();
}

void faceAwayFromFloors(Patches& patches, const Vector& origin, double unitSteps) {
  // Turned about the grid's middle and halved, all stays on the grid.
  const Eigen::Matrix3d turn = uprighting(patches.all, unitSteps);
  const Eigen::Translation3d middle(Vector::Constant(0x1p30));
  const Transform toUpright = middle * Transform(Eigen::Matrix3d(turn / 2)) * middle.inverse();
  std::vector<StoredPosition> centres(patches.all.size());
  std::ranges::transform(patches.all, centres.begin(), [&](const Patch& patch) {
    const Eigen::Vector3i steps = (toUpright * patch.centre).cast<int>();
    return StoredPosition{steps.x(), steps.y(), steps.z()};
  });
  plugins::Surface surface(cuda::Device::choose(cuda::DeviceChoice::Cpu), std::move(centres));
  for (std::size_t index = 0; index < patches.all.size(); ++index) {
    const Eigen::Vector3f normal = (turn * patches.all[index].normal).cast<float>();
    surface.normals.data()[index] = {normal.x(), normal.y(), normal.z(), surface.normals.data()[index].bend};
  }
  faceOutwards(surface, toUpright * origin);
  for (std::size_t index = 0; index < patches.all.size(); ++index)
    patches.all[index].normal = turn.transpose() * plugins::vectorOf(surface.normals.data()[index]);
}

/// A scan that was made from one place faces that, which is its origin unless it has been moved since.
void faceOutside(Patches& patches, const Vector& origin, double unitSteps) {
  Box bounds;
  for (const Patch& patch : patches.all) bounds.extend(patch.centre);
  const bool originSeesAll =
      opposedShare(patches, origin) < 0.02 && bounds.exteriorDistance(origin) < 10 * bounds.sizes().norm();
  faceAwayFromFloors(patches, origin, unitSteps);
  if (originSeesAll && !liesBehind(patches, origin)) return face(patches, origin);
  const Vector viewpoint = likeliestViewpoint(patches, bounds);
  if (opposedShare(patches, viewpoint) < 0.005) face(patches, viewpoint);
}

/// A surface that is hollow in all directions is a bowl, a dome, or a stone that was turned inside out where
/// it overhangs the floor. Each is one object, which it can become only if it is convex.
void turnHollows(Patches& patches) {
  std::vector<double> hollowness(patches.all.size());
  const auto isHollow = [&](const Border& border) {
    return openingOf(patches.all[border.a], patches.all[border.b]) < -0.12;
  };
  for (const Border& border : patches.borders) {
    for (const std::uint32_t patch : {border.a, border.b})
      hollowness[patch] += isHollow(border) ? border.links : -1.5 * border.links;
  }
  // Along a crease such patches stand in single file, and in a hollow they form triangles.
  DisjointSets hollows(std::vector<std::size_t>(patches.all.size(), 1));
  std::vector<std::uint32_t> loops;
  for (const Border& border : patches.borders) {
    const bool isSmooth = patches.all[border.a].normal.dot(patches.all[border.b].normal) > 0.3;
    if (hollowness[border.a] <= 0 || hollowness[border.b] <= 0 || !isHollow(border) || !isSmooth) continue;
    if (hollows.rootOf(border.a) == hollows.rootOf(border.b)) loops.push_back(border.a);
    hollows.join(border.a, border.b);
  }
  std::vector<std::size_t> loopsOf(patches.all.size());
  for (const std::uint32_t patch : loops) ++loopsOf[hollows.rootOf(patch)];
  for (std::uint32_t patch = 0; patch < patches.all.size(); ++patch) {
    const std::uint32_t root = hollows.rootOf(patch);
    if (loopsOf[root] >= 4 && 3 * loopsOf[root] >= hollows.sizeOf(root)) patches.all[patch].normal *= -1;
  }
}

}  // namespace

Patches patchesOf(const plugins::Surface& samples, std::span<const std::uint32_t> roots, double unitSteps,
                  const Vector& origin) {
  Patches patches{.ofSample = std::vector<std::uint32_t>(roots.size())};
  // Numbered by their roots' positions, which unlike the samples' order do not depend on the budget.
  std::vector<std::uint64_t> order;
  for (std::uint32_t sample = 0; sample < roots.size(); ++sample) {
    if (roots[sample] == sample) order.push_back(hashOf(samples.positions[sample]) << 32 | sample);
  }
  cuda::sortOnCpu(order);
  for (std::uint32_t patch = 0; patch < order.size(); ++patch)
    patches.ofSample[static_cast<std::uint32_t>(order[patch])] = patch;
  patches.all.resize(order.size());
  for (std::size_t sample = 0; sample < roots.size(); ++sample) {
    patches.ofSample[sample] = patches.ofSample[roots[sample]];
    Patch& patch = patches.all[patches.ofSample[sample]];
    const Vector normal = plugins::vectorOf(samples.normals.data()[sample]);
    patch.normal +=
        normal.dot(plugins::vectorOf(samples.normals.data()[roots[sample]])) < 0 ? -normal : normal;
    patch.centre += plugins::vectorOf(samples.positions[sample]);
    ++patch.samples;
  }
  for (Patch& patch : patches.all) {
    patch.centre /= patch.samples;
    patch.normal.normalize();
  }
  patches.borders = bordersOf(samples, patches.ofSample, static_cast<float>(2.5 * unitSteps));
  faceOutside(patches, origin, unitSteps);
  turnHollows(patches);
  return patches;
}

}  // namespace lucerna::segment
