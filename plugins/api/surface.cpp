#include "plugins/api/surface.h"

#include <algorithm>
#include <numbers>

#include "cuda/on_device.h"

namespace lucerna::plugins {

using cuda::Neighbours;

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

void Surface::smoothNormals(const cuda::Device& device, float radiusSteps) {
  const cuda::Buffer<cuda::Normal> wide(device, positions.size());
  cuda::dispatch(device,
                 [&](auto on) { normalsWithin(on, tree.view.points, tree.view, radiusSteps, wide.data()); });
  const std::vector<cuda::Normal> found = download(device, wide.span());
  for (std::size_t point = 0; point < found.size(); ++point) {
    const float ownReach = neighbours.data()[point].each[Neighbours::count - 1].squaredSteps;
    if (found[point].exists() && ownReach < radiusSteps * radiusSteps) normals.data()[point] = found[point];
  }
}

}  // namespace lucerna::plugins
