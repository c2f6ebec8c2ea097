#include "plugins/align/surface.h"

#include <algorithm>
#include <unordered_set>

#include "core/morton.h"
#include "cuda/dispatch.h"
#include "cuda/kernels/normals.h"

namespace lucerna::align {
namespace {

/// The points fill the middle third of the lattice, which leaves room for queries around them.
constexpr double stepsAcross = 1 << 26;
/// Neighbours that spread more than this across their plane lie on an edge, or in a bush.
constexpr float mostBend = 0.08F;

double medianOf(std::vector<double> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

}  // namespace

std::vector<Vector> thinned(std::span<const Vector> points, double cubeMetres) {
  std::unordered_set<MortonCode> taken(points.size());
  std::vector<Vector> kept;
  for (const Vector& point : points) {
    // Codes wrap around, so cubes that are two million apart count as one.
    const auto cube = ((point - points.front()) / cubeMetres)
                          .array()
                          .floor()
                          .cast<std::int64_t>()
                          .cast<std::uint32_t>()
                          .eval();
    if (taken.insert(mortonCode({cube.x(), cube.y(), cube.z()})).second) kept.push_back(point);
  }
  return kept;
}

double cubeMetresFor(std::span<const Vector> points, std::size_t count) {
  points = points.first(std::min(points.size(), 8 * count));
  const auto wanted = static_cast<double>(std::min(count, points.size() / 2));
  std::vector<double> away(points.size());
  std::ranges::transform(points, away.begin(),
                         [&](const Vector& point) { return (point - points.front()).norm(); });
  double size = medianOf(away) / std::sqrt(wanted);
  for (int turn = 0; turn < 5; ++turn)
    size *= std::sqrt(static_cast<double>(thinned(points, size).size()) / wanted);
  return size;
}

Surface::Surface(const cuda::Device& device, std::span<const Vector> points) : device_(device) {
  Box box;
  for (const Vector& point : points) box.extend(point);
  stepMetres_ = std::max(box.sizes().maxCoeff(), 1e-9) / stepsAcross;
  origin_ = box.min().array() - stepsAcross * stepMetres_;
  std::vector<StoredPosition> positions(points.size());
  std::ranges::transform(points, positions.begin(), [&](const Vector& point) { return onLattice(point); });

  const cuda::Buffer<StoredPosition> held(device, positions);
  const cuda::Buffer<cuda::Neighbours> neighbours(device, points.size());
  const cuda::Buffer<cuda::Normal> normals(device, points.size());
  cuda::dispatch(device, [&](auto on) {
    tree_ = buildTree(on, held.span());
    findNeighbours(on, tree_.view, neighbours.data());
    normalsOfNeighbours(on, held.span(), neighbours.data(), normals.data());
  });

  const std::vector<cuda::Neighbours> around = download(device, neighbours.span());
  const std::vector<cuda::Normal> across = download(device, normals.span());
  std::vector<double> radii(points.size());
  facets_.reserve(points.size());
  for (std::size_t index = 0; index < points.size(); ++index) {
    const cuda::Nearest last = around[index].each[cuda::Neighbours::count - 1];
    const cuda::Normal normal = across[index];
    radii[index] = last.index == cuda::Nearest::none ? 0 : std::sqrt(last.squaredSteps) * stepMetres_;
    facets_.push_back({points[index],
                       Vector(normal.x, normal.y, normal.z).normalized() * (normal.bend < mostBend ? 1 : 0),
                       radii[index]});
  }
  usualRadiusMetres_ = medianOf(std::move(radii));
}

StoredPosition Surface::onLattice(const Vector& position) const {
  const Eigen::Vector3i steps =
      ((position - origin_) / stepMetres_).cwiseMax(0).cwiseMin(3 * stepsAcross).cast<int>();
  return {steps.x(), steps.y(), steps.z()};
}

std::vector<const Facet*> Surface::nearest(std::span<const Facet> others, const Transform& motion,
                                           double reachMetres) const {
  std::vector<StoredPosition> positions(others.size());
  std::ranges::transform(others, positions.begin(),
                         [&](const Facet& other) { return onLattice(motion * other.position); });
  const cuda::Buffer<StoredPosition> held(device_, positions);
  const cuda::Buffer<cuda::Nearest> found(device_, others.size());
  const auto within = static_cast<float>(std::pow((reachMetres + 2 * usualRadiusMetres_) / stepMetres_, 2));
  cuda::dispatch(device_, [&](auto on) {
    findNearest(on, buildTree(on, held.span()).view.points, tree_.view, within, found.data());
  });

  const std::vector<cuda::Nearest> answers = download(device_, found.span());
  std::vector<const Facet*> matches(others.size());
  for (std::size_t index = 0; index < others.size(); ++index) {
    if (answers[index].index == cuda::Nearest::none) continue;
    const Facet& facet = facets_[answers[index].index];
    if ((motion * others[index].position - facet.position).norm() <= reachMetres + facet.radiusMetres / 2)
      matches[index] = &facet;
  }
  return matches;
}

}  // namespace lucerna::align
