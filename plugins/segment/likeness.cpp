#include "plugins/segment/likeness.h"

#include <Eigen/Eigenvalues>

#include <algorithm>

#include "core/hash.h"

namespace lucerna::segment {
namespace {

/// A colour is shared between the boxes around it, so that a slight change of light moves little.
std::array<double, 27> tintsOf(std::span<const Colour> colours) {
  std::array<double, 27> shares{};
  for (const Colour colour : colours) {
    const auto share = [](std::uint8_t channel, int box) {
      return std::max(0.0, 1 - std::abs(channel / 127.5 - box));
    };
    for (int box = 0; box < 27; ++box) {
      shares[box] += share(colour.red, box / 9) * share(colour.green, box / 3 % 3) *
                     share(colour.blue, box % 3) / static_cast<double>(colours.size());
    }
  }
  return shares;
}

/// 0 for equal lengths, and towards 2 for very different ones.
double apart(double a, double b, double slack) {
  return std::abs(a - b) / ((a + b) / 2 + slack + 1e-12);
}

}  // namespace

Appearance::Appearance(std::span<const Vector> points, std::span<const Colour> colours) {
  std::vector<double> distances(std::min<std::size_t>(points.size() * points.size(), 4000));
  for (std::uint64_t pair = 0; pair < distances.size(); ++pair) {
    distances[pair] =
        (points[hashOf(2 * pair) % points.size()] - points[hashOf(2 * pair + 1) % points.size()]).norm();
  }
  std::ranges::sort(distances);
  for (std::size_t tenth = 1; tenth <= distances_.size(); ++tenth)
    distances_[tenth - 1] = distances[tenth * distances.size() / 10];

  const Eigen::Map<const Eigen::Matrix3Xd> all(points.front().data(), 3,
                                               static_cast<Eigen::Index>(points.size()));
  const Eigen::Matrix3Xd centred = all.colwise() - all.rowwise().mean();
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
  solver.computeDirect(centred.lazyProduct(centred.transpose()) / static_cast<double>(points.size()),
                       Eigen::EigenvaluesOnly);
  spreads_ = solver.eigenvalues().cwiseMax(0).cwiseSqrt();

  if (std::ranges::adjacent_find(colours, std::not_equal_to()) != colours.end()) tints_ = tintsOf(colours);
}

double Appearance::likeness(const Appearance& other) const {
  double unlike = 0;
  for (std::size_t at = 0; at < distances_.size(); ++at)
    unlike += apart(distances_[at], other.distances_[at], 0) / static_cast<double>(distances_.size());
  for (int axis = 0; axis < 3; ++axis)
    unlike += apart(spreads_[axis], other.spreads_[axis], spreads_.z() / 10) / 3;
  if (tints_ && other.tints_) {
    for (std::size_t box = 0; box < tints_->size(); ++box)
      unlike += std::abs((*tints_)[box] - (*other.tints_)[box]) / 4;
  }
  return std::exp(-unlike);
}

}  // namespace lucerna::segment
