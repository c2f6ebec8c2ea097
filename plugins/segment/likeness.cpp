#include "plugins/segment/likeness.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <numbers>

#include "core/hash.h"
#include "plugins/api/surface.h"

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

/// Between the normals of as many points whatever the density, so that they are evened out alike.
std::array<double, 6> anglesOf(std::span<const Vector> all) {
  constexpr std::size_t most = 256;
  constexpr std::size_t neighbours = 12;
  std::vector<Vector> points(std::min(all.size(), most));
  for (std::size_t at = 0; at < points.size(); ++at)
    points[at] = all[all.size() <= most ? at : hashOf(at) % all.size()];
  std::vector<Vector> normals(points.size());
  std::vector<std::pair<double, std::size_t>> near(points.size());
  const auto nearest = std::span(near).first(std::min(neighbours, near.size()));
  for (std::size_t at = 0; at < points.size(); ++at) {
    for (std::size_t other = 0; other < points.size(); ++other)
      near[other] = {(points[other] - points[at]).squaredNorm(), other};
    std::ranges::partial_sort(near, near.begin() + std::ssize(nearest));
    cuda::Moments sums{};
    for (const auto& [squared, other] : nearest) {
      const Eigen::Vector3f offset = (points[other] - points[at]).cast<float>();
      sums.add(offset.x(), offset.y(), offset.z());
    }
    normals[at] = plugins::vectorOf(fitPlane(sums));
  }
  std::array<double, 6> shares{};
  constexpr std::uint64_t pairs = 2000;
  for (std::uint64_t pair = 0; pair < pairs; ++pair) {
    const double cosine = std::abs(
        normals[hashOf(2 * pair) % normals.size()].dot(normals[hashOf(2 * pair + 1) % normals.size()]));
    const double share = std::acos(std::min(cosine, 1.0)) / (std::numbers::pi / 2);
    shares[std::min(static_cast<std::size_t>(share * shares.size()), shares.size() - 1)] += 1.0 / pairs;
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

  angles_ = anglesOf(points);
  if (std::ranges::adjacent_find(colours, std::not_equal_to()) != colours.end()) tints_ = tintsOf(colours);
}

double Appearance::likeness(const Appearance& other) const {
  double unlike = 0;
  for (std::size_t at = 0; at < distances_.size(); ++at)
    unlike += apart(distances_[at], other.distances_[at], 0) / static_cast<double>(distances_.size());
  for (int axis = 0; axis < 3; ++axis)
    unlike += apart(spreads_[axis], other.spreads_[axis], spreads_.z() / 10) / 3;
  for (std::size_t at = 0; at < angles_.size(); ++at) unlike += std::abs(angles_[at] - other.angles_[at]) / 2;
  if (tints_ && other.tints_) {
    for (std::size_t box = 0; box < tints_->size(); ++box)
      unlike += std::abs((*tints_)[box] - (*other.tints_)[box]) / 4;
  }
  return std::exp(-unlike);
}

}  // namespace lucerna::segment
